import { airfareSites } from './airfare.ts'
import { bookSites } from './books.ts'
import { hotelSites } from './hotels.ts'
import { jobSites } from './jobs.ts'

export const DEMO_SITES = [...bookSites, ...airfareSites, ...hotelSites, ...jobSites]
