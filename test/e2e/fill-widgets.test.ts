import { describe, expect, test } from 'vitest'
import * as made from '../support/hand-made-widgets.ts'
import { useHiddenTabs } from '../support/hidden-tabs.ts'
import { serve } from '../support/loopback.ts'

const tabs = useHiddenTabs()
const open = async (html: string, options = {}) => tabs.open((await serve({ '/': html })).origin, options)

const TRAVELLERS = made.travellers(['Travellers', 'Rooms', 'Adults', 'Children', 'Done'])
const BOXES = '<label>Check-in <input id=from></label><label>Check-out <input id=to></label>'
const { typed, parked, deaf, plain } = made.BOXES_OF_LISTS
const TWO_MEALS = ['Meals=Lunch', 'Meals=Dinner']
const MONTH = "month.toLocaleDateString('en', { month: 'long', year: 'numeric' })"
const DAYS = { from: '2027-03-09', to: '2027-04-02' }
const face = (id: string, caption: string) =>
  `<div class="face picker" id=${id}><div>${caption}</div><div>7月17日</div></div>`

test.each([
  ['a box that takes only its suggestions', made.suggestions(0), ['Harbour=Eastport'], { harbour: 'Eastport, Maine' }],
  ['such a box with late suggestions', made.suggestions(1200), ['Harbour=Westbay'], { harbour: 'Westbay' }],
  ['a late list, and not the same word in the results', made.LATE_LIST, ['Stage=Delivered'], { stage: 'Delivered' }],
  ['a box that hears only keys', made.KEYS_ONLY, ['Guests=12'], { guests: 12 }],
  ['a list with a box that has no role', made.boxedList(plain, 1), ['Meals=Lunch'], { meals: ['Lunch'] }],
  ['a list whose box is off the page', made.boxedList(parked, 1), ['Meals=Lunch'], { meals: ['Lunch'] }],
  ['a list that its box does not open', made.boxedList(deaf, 1), ['Meals=Lunch'], { meals: ['Lunch'] }],
  ['several options of a closed list', made.boxedList(typed, 3), TWO_MEALS, { meals: ['Lunch', 'Dinner'] }],
  ['the widget over a see-through select', made.OVER_SELECT, ['Meals=Dinner'], { meal: 'Dinner' }],
  ['a menu without roles', made.menu('click'), ['Room=Double'], { room: 'd' }],
  ['a menu that opens under the pointer', made.menu('hover'), ['Room=Double'], { room: 'd' }],
  ['toggle buttons, and no others', made.TOGGLE_BUTTONS, ['Brand=Cirrus'], { brands: ['Cirrus'] }],
  ['counters by their sum', TRAVELLERS, ['Travellers=3'], { counts: [1, 3, 0] }],
  ['counters by name', TRAVELLERS, ['Travellers=2 adults, 1 child, 2 rooms'], { counts: [2, 2, 1] }],
  [
    'Chinese counters',
    made.travellers(['人数', '房间', '成人', '儿童', '确定']),
    ['人数=2成人1儿童'],
    { counts: [1, 2, 1] },
  ],
  ['a slider without roles', made.PLAIN_SLIDER, ['Price=70..334'], { price: [70, 334] }],
  ['a date box that wants the day first', made.dateBox('DM'), ['Check-in date=2027-03-09'], { day: '2027-03-09' }],
  ['a date box that wants the month first', made.dateBox('MD'), ['Check-in date=2027-03-09'], { day: '2027-03-09' }],
  [
    'a date box that rewrites the day',
    made.dateBox('DM', { takesIso: true }),
    ['Check-in date=2027-03-09'],
    { day: '2027-03-09' },
  ],
  [
    'two boxes that share a calendar',
    made.sharedCalendar(BOXES, MONTH),
    [`Check-in=${DAYS.from}`, `Check-out=${DAYS.to}`],
    DAYS,
  ],
  [
    'two Chinese pickers without a box',
    made.sharedCalendar(
      face('from', '入住') + face('to', '离店'),
      "month.getFullYear() + '年' + (month.getMonth() + 1) + '月'",
    ),
    [`入住=${DAYS.from}`, `离店=${DAYS.to}`],
    DAYS,
  ],
])('sets %s', async (_, html, values, state) => {
  const tab = await open(html)
  expect(await tab.fill(values)).toEqual([])
  expect(await tab.state()).toEqual(state)
})

test.each([
  ['a counter that stops short', TRAVELLERS, 'Travellers=9', { code: 'option-gone', label: 'Travellers' }],
  ['two options of a list that takes one', made.boxedList(typed, 1), TWO_MEALS, { code: 'not-kept', label: 'Meals' }],
  ['a text that is no suggestion', made.suggestions(0), 'Harbour=Oslo', { code: 'not-kept', label: 'Harbour' }],
  [
    'a day that the calendar refuses, though its box keeps any text',
    made.sharedCalendar(BOXES, MONTH).replace('const pick = (time) => {', '$& return;'),
    'Check-in=2027-03-09',
    { code: 'not-kept' },
  ],
  [
    'a box that swaps the day and the month',
    made.searchPage(
      '<label>Check-in date <input id=d></label>',
      "d.onblur = () => { d.value = d.value === '2027-03-09' ? '03/09/2027' : '' }",
    ),
    'Check-in date=2027-03-09',
    { code: 'not-kept' },
  ],
  [
    'a box that drops a decimal point',
    made.searchPage('<label>Weight <input oninput="value = value.replace(/\\D/g, \'\')"></label>'),
    'Weight=1.5',
    { code: 'not-kept' },
  ],
])('reports %s', async (_, html, value, problem) => {
  expect(await (await open(html, { hidden: false })).fill([value].flat(), { patienceMs: 200 })).toMatchObject([problem])
})

test('presses no Apply among the results that a choice brings', async () => {
  const job = '<div>Porter <button onclick="asked.applied = true">Apply</button></div>'
  const tab = await open(
    `${made.menu('click')}<script>m.addEventListener('click', () => f.insertAdjacentHTML('afterend', '${job}'))</script>`,
  )
  expect(await tab.fill(['Room=Double'])).toEqual([])
  expect(await tab.state()).toEqual({ room: 'd' })
})

test('unfolds a panel whose fields exist only while it is open', async () => {
  const html = made.searchPage(
    '<button type=button id=b aria-expanded=false>More filters</button><div id=p></div>',
    `b.onclick = () => { b.ariaExpanded = !p.innerHTML
      p.innerHTML = p.innerHTML ? '' : '<label>Street <input name=s oninput="asked.street = value"></label>' }`,
  )
  const tab = await open(html, { hidden: false, lookInside: true })
  expect(await tab.fill(['Street=Elm'])).toEqual([])
  expect(await tab.state()).toEqual({ street: 'Elm' })
})

const FIELDS = `<div class=row><label>Format <select name=f><option value="">Any<option>Hardcover<option>Paperback</select></label></div>
  <div class=row>Condition: <label><input type=radio name=c value=n> New</label><label><input type=radio name=c value=u> Used</label></div>
  <div class=row><label><input type=checkbox name=s> Signed</label></div>
  <div class=row><label>Check-in date <input name=d></label></div>`
const SENT = 'new URLSearchParams(new FormData(document.forms[0])).toString()'

describe('a second filling', () => {
  const fillTwice = async (tab, first: string[], between = '') => {
    expect(await tab.fill(first, { searching: false })).toEqual([])
    await tab.evaluate(between)
    return tab.fill(['Name=Emma'], { searching: false })
  }

  test('takes back the first, but not what the person has changed since', async () => {
    const tab = await open(made.searchPage(FIELDS))
    const first = ['Name=Kim', 'Format=Hardcover', 'Condition=Used', 'Signed=true', 'Check-in date=2027-03-09']
    expect(await fillTwice(tab, first, "document.forms[0].f.value = 'Paperback'")).toEqual([])
    expect(await tab.evaluate(SENT)).toBe('q=Emma&f=Paperback&d=')
  })

  test.each([
    ['a menu', made.menu('click'), 'Room=Double', { room: '' }],
    ['counters', TRAVELLERS, 'Travellers=3', { counts: [1, 1, 0] }],
    ['toggle buttons', made.TOGGLE_BUTTONS, 'Brand=Cirrus', { brands: ['Acme'] }],
  ])('takes back %s', async (_, html, value, state) => {
    const tab = await open(html)
    expect(await fillTwice(tab, [value])).toEqual([])
    expect(await tab.state()).toEqual(state)
  })

  test('names what cannot be taken back', async () => {
    const tab = await open(made.suggestions(0))
    expect(await fillTwice(tab, ['Harbour=Westbay'])).toEqual([{ code: 'not-cleared', label: 'Harbour' }])
  })
})

test.each([
  ['shows them all', { q: 'Emma', f: 'Hardcover', d: '9 Mar 2027' }, ['held', 'held', 'held']],
  ['shows only some', { q: 'Emma' }, ['held', 'lost', 'lost']],
  ['is drawn afresh', {}, ['unknown', 'unknown', 'unknown']],
  ['shows others', { q: 'Kim', d: '2027-09-03' }, ['lost', 'unknown', 'lost']],
  ['writes the day in an order that nothing tells', { q: 'Emma', d: '03/09/2027' }, ['held', 'lost', 'unknown']],
])('the check of a form that %s', async (_, shown, verdicts) => {
  const tab = await open(made.searchPage(FIELDS))
  await tab.evaluate(
    `for (const [name, value] of ${JSON.stringify(Object.entries(shown))}) document.forms[0][name].value = value`,
  )
  const before = await tab.evaluate(SENT)
  expect(Object.values(await tab.check(['Name=Emma', 'Format=Hardcover', 'Check-in date=2027-03-09']))).toEqual(
    verdicts,
  )
  expect(await tab.evaluate(SENT)).toBe(before)
})
