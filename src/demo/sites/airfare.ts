import { definition, fieldset, floating, numbers, table } from '../controls.ts'
import { flights } from '../data/flights.ts'
import { availableOn, between, matches, oneOf } from '../filter.ts'
import { type DemoSite, valuesOf } from '../site.ts'

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ').map((name, index) => `${index + 1}=${name}`)
const THIS_YEAR = new Date().getFullYear()

const larkhop: DemoSite = {
  slug: 'larkhop',
  name: 'Larkhop Flights',
  trait: 'Floating labels, date pickers, and adults and children counted apart',
  language: 'en',
  catalogue: flights,
  look: 'modern',
  colour: '#0b66c3',
  transport: 'get',
  form: ({ box, select, checkboxes }) => `
    ${floating('From', box('origin', 'placeholder=" "'))}${floating('To', box('destination', 'placeholder=" "'))}
    ${floating('Departure date', box('depart', 'type="date"'))}
    ${floating('Cabin', select('cabin', ['=Any cabin', ...valuesOf(flights, 'cabin', 'en')]))}
    ${fieldset('Passengers', `<div class="pair">${floating('Adults', select('adults', numbers(1, 6)))}${floating('Children', select('children', numbers(0, 4)))}</div>`)}
    <div class="field">${checkboxes('stops', ['0=Nonstop flights only'])}</div>
    <button>Search flights</button>`,
  conditions: ({ one, all }) => [
    matches('from', one('origin')),
    matches('to', one('destination')),
    availableOn(one('depart')),
    oneOf('cabin', all('cabin')),
    between('seats', Number(one('adults')) + Number(one('children'))),
    oneOf('stops', all('stops')),
  ],
}

const fareLedger: DemoSite = {
  slug: 'fare-ledger',
  name: 'FareLedger Travel Desk',
  trait: 'Column headings over the boxes, and a date in three selects',
  language: 'en',
  catalogue: flights,
  look: 'retro',
  colour: '#23527c',
  transport: 'get',
  form: ({ box, select, radios }) => `
    ${table([
      ['<b>Leaving from</b>', '<b>Going to</b>'],
      [box('dcity'), box('acity')],
      ['<b>Depart on</b>', '<b>Number of passengers</b>'],
      [
        `${select('dmonth', ['=Month', ...MONTHS])} ${select('dday', ['=Day', ...numbers(1, 31)])} ${select('dyear', ['=Year', ...numbers(THIS_YEAR, THIS_YEAR + 2)])}`,
        select('pax', numbers(1, 9)),
      ],
      ['<b>Class of service</b>', '<b>Preferred airline</b>'],
      [
        radios('cos', ['=No preference', 'Economy=Coach', 'Business', 'First']),
        select('carrier', ['=All airlines', ...valuesOf(flights, 'airline', 'en')]),
      ],
    ])}
    <input type="submit" value="Find Fares">`,
  conditions: ({ one, all }) => [
    matches('from', one('dcity')),
    matches('to', one('acity')),
    availableOn(['dyear', 'dmonth', 'dday'].flatMap((part) => all(part).map((n) => n.padStart(2, '0'))).join('-')),
    between('seats', one('pax')),
    oneOf('cabin', all('cos')),
    oneOf('airline', all('carrier')),
  ],
}

const yunyi: DemoSite = {
  slug: 'yunyi',
  name: '云翼行机票网',
  trait: 'Chinese, with cities in selects and a typed date',
  language: 'zh',
  catalogue: flights,
  look: 'portal',
  colour: '#0a6b8a',
  transport: 'get',
  form: ({ box, select, checkboxes }) => `
    ${definition('出发城市', select('cfcs', ['=请选择', ...valuesOf(flights, 'from', 'zh')]))}
    ${definition('到达城市', select('ddcs', ['=请选择', ...valuesOf(flights, 'to', 'zh')]))}
    ${definition('出发日期', box('cfrq', 'placeholder="yyyy-mm-dd"'))}
    ${definition('乘客人数', select('rs', numbers(1, 9)))}
    ${definition('舱位等级', `${select('cw', ['=不限', ...valuesOf(flights, 'cabin', 'zh')])} ${checkboxes('zf', ['0=仅看直飞'])}`)}
    ${definition('', '<input type="submit" value="查询航班">')}`,
  conditions: ({ one, all }) => [
    oneOf('from', all('cfcs')),
    oneOf('to', all('ddcs')),
    availableOn(one('cfrq')),
    between('seats', one('rs')),
    oneOf('cabin', all('cw')),
    oneOf('stops', all('zf')),
  ],
}

export const airfareSites = [larkhop, fareLedger, yunyi]
