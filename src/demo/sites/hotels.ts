import { above, definition, fieldset, numbers, table } from '../controls.ts'
import { hotels } from '../data/hotels.ts'
import { availableOn, between, inBucket, matches, oneOf } from '../filter.ts'
import type { EntryPredicate } from '../site.ts'
import { type DemoSite, valuesOf, YUAN_PER_DOLLAR } from '../site.ts'

/** Nothing is found for a stay that ends before it begins. */
const stay = (checkIn: string, checkOut: string): EntryPredicate[] => [
  availableOn(checkIn),
  () => !checkOut || checkOut > checkIn,
]

const fromAmerican = (date: string) => date.replace(/^(\d\d)\/(\d\d)\/(\d{4})$/, '$3-$1-$2')

const pillowmere: DemoSite = {
  slug: 'pillowmere',
  name: 'Pillowmere Hotels',
  trait: 'A filter sidebar beside the result list',
  language: 'en',
  catalogue: hotels,
  look: 'sidebar',
  colour: '#a23b72',
  transport: 'get',
  form: ({ box, select, checkboxes }) => `
    ${above('Destination', box('where', 'placeholder="City or hotel name"'))}
    ${above('Check-in', box('checkin', 'type="date"'))}${above('Check-out', box('checkout', 'type="date"'))}
    ${above('Guests', select('guests', numbers(1, 5)))}
    ${fieldset('Price per night ($)', `<div class="pair">${above('Min', box('price_min', 'type="number"'))}${above('Max', box('price_max', 'type="number"'))}</div>`)}
    ${fieldset('Star rating', checkboxes('stars', ['2=2 stars', '3=3 stars', '4=4 stars', '5=5 stars']))}
    ${fieldset('Amenities', checkboxes('amenity', ['Wi-Fi', 'Breakfast', 'Pool', 'Parking']))}
    <button>Search hotels</button>`,
  conditions: ({ one, all }) => [
    matches(['city', 'name'], one('where')),
    ...stay(one('checkin'), one('checkout')),
    between('guests', one('guests')),
    between('price', one('price_min'), one('price_max')),
    oneOf('stars', all('stars')),
    matches('amenities', all('amenity').join(' ')),
  ],
}

const wayfarersRegister: DemoSite = {
  slug: 'wayfarers-register',
  name: "The Wayfarer's Register",
  trait: 'An old table with dates typed as mm/dd/yyyy and rate buckets',
  language: 'en',
  catalogue: hotels,
  look: 'retro',
  colour: '#4d5b23',
  transport: 'get',
  form: ({ box, select }) =>
    table([
      ['City:', select('city', ['=-- Select a city --', ...valuesOf(hotels, 'city', 'en')])],
      ['Hotel name:', box('hname', 'size="28"')],
      ['Arrival date:', `${box('arr', 'size="10"')} <small>(mm/dd/yyyy)</small>`],
      ['Departure date:', `${box('dep', 'size="10"')} <small>(mm/dd/yyyy)</small>`],
      ['Rooms:', select('rms', numbers(1, 4))],
      ['Adults:', select('ad', numbers(1, 4))],
      ['Children:', select('ch', numbers(0, 3))],
      ['Nightly rate:', select('rate', ['=Any', '-100=Up to $100', '100-200=$100 - $200', '200-=$200 and up'])],
      ['', '<input type="submit" value="Check Availability">'],
    ]),
  conditions: ({ one, all }) => [
    oneOf('city', all('city')),
    matches('name', one('hname')),
    ...stay(fromAmerican(one('arr')), fromAmerican(one('dep'))),
    between('rooms', one('rms')),
    between('guests', Number(one('ad')) + Number(one('ch'))),
    inBucket('price', one('rate')),
  ],
}

const qizhou: DemoSite = {
  slug: 'qizhou',
  name: '栖舟酒店预订',
  trait: 'Chinese, with rows of radio buttons and checkboxes',
  language: 'zh',
  catalogue: hotels,
  look: 'portal',
  colour: '#a85400',
  transport: 'get',
  form: ({ box, radios, checkboxes }) => `
    ${definition('目的地', box('mdd', 'placeholder="请输入城市"'))}
    ${definition('入住日期', box('rz', 'type="date"'))}${definition('退房日期', box('tf', 'type="date"'))}
    ${definition('酒店名称', box('mc'))}
    ${definition('价格', radios('jg', ['=不限', '-500=500元以下', '500-1500=500-1500元', '1500-=1500元以上']))}
    ${definition('星级', checkboxes('xj', ['2=二星级', '3=三星级', '4=四星级', '5=五星级']))}
    ${definition('', '<input type="submit" value="搜索酒店">')}`,
  conditions: ({ one, all }) => [
    matches('city', one('mdd')),
    ...stay(one('rz'), one('tf')),
    matches('name', one('mc')),
    inBucket('price', one('jg'), YUAN_PER_DOLLAR),
    oneOf('stars', all('xj')),
  ],
}

export const hotelSites = [pillowmere, wayfarersRegister, qizhou]
