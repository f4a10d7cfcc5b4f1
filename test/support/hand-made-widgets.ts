// Widgets as sites write them without a library. Each page keeps what its script understood in `asked`.

const STYLE = `<style>.face { cursor: pointer; border: 1px solid; padding: 6px; width: 160px; position: relative }
  .row { display: flex; gap: 12px; align-items: center; margin: 16px 0 }
  .panel { position: absolute; top: 100%; background: #fff; border: 1px solid; width: 240px; z-index: 1 }</style>`

export const searchPage = (
  fields: string,
  script = '',
) => `<!doctype html><meta charset=utf-8><title>Stays</title>${STYLE}
  <h1 style="margin:80px 0">Find a stay</h1><form role=search onsubmit="return false">
  <div class=row><label>Name <input name=q></label></div>${fields}<button>Search</button></form>
  <script>const asked = {}, state = () => asked; ${script}</script>`

/** It throws away what was typed and not chosen. */
export const suggestions = (delayMs: number) =>
  searchPage(
    `<label>Harbour <input id=h role=combobox aria-autocomplete=list aria-controls=l aria-expanded=false></label>
    <ul id=l role=listbox hidden></ul>`,
    `const draw = () => { l.hidden = false; l.innerHTML = ['Eastportal', 'Eastport, Maine', 'Westbay']
      .filter((it) => it.includes(h.value)).map((it) => '<li role=option>' + it.replace(h.value, '<b>$&</b>')).join('') }
    h.oninput = () => ${delayMs} ? setTimeout(draw, ${delayMs}) : draw()
    l.onmousedown = ({ target }) => { h.value = asked.harbour = target.closest('li').textContent }
    h.onblur = () => { h.value = asked.harbour ?? ''; l.hidden = true }`,
  )

/** Its list opens late, and the results, which are drawn anew meanwhile, hold the same words. */
export const LATE_LIST = searchPage(
  '<label>Stage <input id=s readonly role=combobox aria-haspopup=listbox aria-expanded=false></label>',
  `const results = document.body.appendChild(document.createElement('div'))
  results.style.marginTop = '200px'
  s.onclick = () => {
    results.innerHTML = '<table><tr><td>P-2<td>Delivered</table>'
    setTimeout(() => {
      const list = Object.assign(document.createElement('ul'), { role: 'listbox' })
      list.innerHTML = '<li role=option>Packed<li role=option>Delivered'
      list.onclick = ({ target }) => { s.value = asked.stage = target.textContent; list.remove() }
      document.body.append(list)
    }, 200)
  }`,
)

export const menu = (opens: 'click' | 'hover') =>
  searchPage(
    `<style>#m { display: none } #f.open #m${opens === 'hover' ? ', #f:hover #m' : ''} { display: block }</style>
    <div class=row><span>Room</span><div class="face select" id=f><input type=hidden name=room id=r><div id=v>Any</div>
    <div class=panel id=m><div data-value="">Any</div><div data-value=s>Single</div><div data-value=d>Double</div></div></div></div>`,
    `v.onclick = () => ${opens === 'click'} && f.classList.toggle('open')
    m.onclick = ({ target }) => { v.textContent = target.textContent; r.value = asked.room = target.dataset.value; f.classList.remove('open') }`,
  )

/** The counts are taken only by its own button. */
export const travellers = ([caption, rooms, adults, children, done]: string[]) =>
  searchPage(
    `<div class=row style="position:relative"><button type=button class=face id=f aria-haspopup=dialog aria-expanded=false>
    <small>${caption}</small> <span id=v>1</span></button><div class=panel id=p hidden></div></div>`,
    `const counts = [1, 1, 0]
    const draw = () => { p.innerHTML = ${JSON.stringify([rooms, adults, children])}.map((name, at) => '<div class=row><div>' + name +
      '</div><div><button type=button onclick="step(' + at + ', -1)">−</button> <span>' + counts[at] +
      '</span> <button type=button onclick="step(' + at + ', 1)">+</button></div></div>').join('') +
      '<button type=button onclick="take()">${done}</button>' }
    const step = (at, by) => { counts[at] = Math.min(6, Math.max(0, counts[at] + by)); draw() }
    const take = () => { asked.counts = [...counts]; v.textContent = counts[1] + counts[2]; f.click() }
    f.onclick = () => { p.hidden = !p.hidden; f.ariaExpanded = !p.hidden; draw() }`,
  )

/** A box with no calendar. It reads and writes a day in its own order, and empties itself of any other text. */
export const dateBox = (order: 'DM' | 'MD', { takesIso = false } = {}) =>
  searchPage(
    '<div class=row><label>Check-in date <input id=d name=in></label></div>',
    `const ordered = (day, month) => ${order === 'DM'} ? [day, month] : [month, day]
    d.onblur = () => {
      const iso = ${takesIso} && /^(\\d{4})-(\\d\\d)-(\\d\\d)$/.exec(d.value), own = /^(\\d\\d)\\/(\\d\\d)\\/(\\d{4})$/.exec(d.value)
      const [day, month, year] = iso ? [iso[3], iso[2], iso[1]] : own ? [...ordered(own[1], own[2]), own[3]] : []
      asked.day = month <= 12 ? [year, month, day].join('-') : undefined
      d.value = asked.day ? [...ordered(day, month), year].join('/') : ''
    }`,
  )

/** Two controls share one calendar, whose days show only their numbers. The boxes keep any text. */
export const sharedCalendar = (controls: string, heading: string) =>
  searchPage(
    `<div class=row style="position:relative">${controls}<div class=panel id=c hidden></div></div>`,
    `let owner, month = new Date(2026, 10)
    const cell = (at) => { const day = new Date(month.getFullYear(), month.getMonth(), at + 1 - month.getDay())
      return (at % 7 ? '' : '<tr>') + '<td onclick="pick(' + +day + ')">' + day.getDate() }
    const draw = () => { c.innerHTML = '<b class=prev onclick="turn(-1)"><a>‹</a></b> <span>' + ${heading} +
      '</span> <b onclick="turn(1)"><a>›</a></b><table>' + Array.from({ length: 42 }, (_, at) => cell(at)).join('') + '</table>' }
    const turn = (by) => { month.setMonth(month.getMonth() + by); draw() }
    const pick = (time) => { const day = new Date(time); asked[owner.id] = day.toLocaleDateString('sv')
      if (owner.matches('input')) owner.value = day.toLocaleDateString('en-US')
      else owner.lastElementChild.textContent = day.getMonth() + 1 + '月' + day.getDate() + '日' }
    for (const control of [from, to]) control.onclick = () => { owner = control; c.hidden = false; draw() }`,
  )

/** Its thumbs have no role and take no keys, and its values are written above it. */
export const PLAIN_SLIDER = searchPage(
  `<div><h4 id=v>Price: $0 - $500</h4><div class=ui-slider id=t style="width:250px;height:8px;background:#ccc;position:relative">
  ${[0, 250].map((left) => `<span class=handle style="position:absolute;width:8px;height:8px;left:${left}px"></span>`).join('')}</div></div><br>`,
  `let held; asked.price = [0, 500]
  t.onmousedown = ({ target }) => { held = [...t.children].indexOf(target) }
  document.onmouseup = () => { held = undefined }
  document.onmousemove = ({ clientX }) => { if (held === undefined) return
    asked.price[held] = Math.min(500, Math.max(0, Math.round((clientX - t.getBoundingClientRect().left) * 2)))
    v.textContent = 'Price: $' + asked.price.join(' - $') }`,
)

export const TOGGLE_BUTTONS = searchPage(
  `</form><div class=filters id=g><div><span>Brand:</span> <span>${['Acme', 'Borealis', 'Cirrus']
    .map((text, at) => `<button type=button style="cursor:pointer" aria-pressed=${at === 0}>${text}</button>`)
    .join(' ')}</span></div></div>`,
  `g.onclick = ({ target }) => { target.ariaPressed = target.ariaPressed !== 'true'
    asked.brands = [...g.querySelectorAll('[aria-pressed=true]')].map((it) => it.textContent) }`,
)

/** A mask that hears only keys, and writes what it understood when it is left. */
export const KEYS_ONLY = searchPage(
  '<label>Guests <input id=g></label>',
  `g.onkeypress = (event) => { event.preventDefault(); asked.guests = Number(g.value += event.key) }
  g.onblur = () => { g.value = asked.guests ?? '' }`,
)

/** A list that shows its choices beside a box, and does not say how many it takes. */
export const boxedList = (box: string, most: number) =>
  searchPage(
    `<div class=row><label for=m>Meals</label><div class=face id=f style="overflow:hidden"><span id=c>Select...</span>${box}</div></div>
    <ul id=l hidden style="position:absolute;background:#fff"><li>Breakfast<li>Lunch<li>Dinner</ul>`,
    `f.onclick = ({ target }) => { if (!target.readOnly) l.hidden = false }
    m.oninput = () => { l.hidden = false }
    m.onblur = () => { m.value = '' }
    l.onclick = ({ target }) => { asked.meals = [...(asked.meals ?? []), target.textContent.trim()].slice(-${most})
      c.textContent = asked.meals.join(', '); m.value = ''; l.hidden = true }`,
  )
const COMBOBOX = 'id=m role=combobox aria-haspopup=listbox aria-expanded=false'
export const BOXES_OF_LISTS = {
  typed: `<input ${COMBOBOX} style="border:0;width:40px">`,
  parked: `<input ${COMBOBOX} aria-readonly=true style="position:relative;left:-400px;width:1px;opacity:0">`,
  deaf: `<input ${COMBOBOX} readonly style="position:absolute;left:0;width:1px;opacity:0">`,
  plain: '<input id=m tabindex=-1 style="border:0;width:40px">',
}

/** Its select is laid out under it, and it does not watch that. */
export const OVER_SELECT = searchPage(
  `<label for=m>Meals</label><div class=face id=f role=combobox><span id=c>Choose</span>
  <select id=m name=m multiple tabindex=-1 style="position:absolute;left:0;opacity:0"><option>Lunch<option>Dinner</select>
  <ul class=panel id=l hidden><li>Lunch<li>Dinner</ul></div>`,
  `f.onclick = ({ target }) => { if (target.matches('li')) c.textContent = asked.meal = target.textContent
    l.hidden = !l.hidden }`,
)
