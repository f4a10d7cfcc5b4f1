import { mount } from '../shared/mount.ts'
import { PageSession } from './page/page-session.ts'
import { Popup } from './popup.tsx'
import './popup.css'

// Started first, so that the page is read while the popup draws.
const session = new PageSession()
session.start()

mount(<Popup session={session} />)
