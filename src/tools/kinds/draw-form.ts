/**
 * Draws a form from one line of notation. Items are separated by ` ; `.
 *
 *     over results                   a list of results on the page; also beside, among and under
 *     get /path, post /path, form    the <form> tag, if there is one
 *     in header                      the element around it all
 *     # Heading, > Text, @ Link      words
 *     Label <type name: prompt>      a box; each part may be left out, but a name needs a type before it
 *     Label {One / Two} name         a select; an option that starts with `~` has an address for its value
 *     [x] One / Two, (o) One / Two   checkboxes, radio buttons
 *     [Caption]                      a button
 */
const ITEMS: [RegExp, (...parts: string[]) => string][] = [
  [/^# (.*)/, (text) => `<h3>${text}</h3>`],
  [/^> (.*)/, (text) => `<span>${text}</span>`],
  [/^@ (.*)/, (text) => `<a href="/elsewhere">${text}</a>`],
  [/^\[x\] ?(.*)/, (texts) => choices(texts, 'type="checkbox"')],
  [/^\(o\) ((.).*)/, (texts, initial) => choices(texts, `type="radio" name="r${initial.charCodeAt(0)}"`)],
  [/^\[(.*)\]$/, (caption) => `<button style="min-width:30px;height:24px">${caption}</button>`],
  [
    /^(.*?) ?<([\w-]*) ?([\w-]*):? ?(.*)>$/,
    (label, type, name, prompt) => `<label>${label} ${box(type, name, prompt)}</label>`,
  ],
  [/^(.*?) ?\{(.*)\} ?(.*)$/, (label, texts, name) => `<label>${label} ${select(texts, name)}</label>`],
]

const named = (name: string): string => (name ? ` name="${name}"` : '')

function box(type: string, name: string, prompt: string): string {
  const attributes = `${named(name)} placeholder="${prompt}"`
  return type === 'textarea' ? `<textarea${attributes}></textarea>` : `<input type="${type || 'text'}"${attributes}>`
}

function select(texts: string, name: string): string {
  const options = texts
    .split(' / ')
    .map((text, at) => (text.startsWith('~') ? `<option value="/page/${at}">${text.slice(1)}` : `<option>${text}`))
  return `<select${named(name)}>${options.join('')}</select>`
}

const choices = (texts: string, attributes: string): string =>
  texts
    .split(' / ')
    .map((text) => `<label><input ${attributes}> ${text}</label>`)
    .join(' ')

function drawItem(item: string): string {
  for (const [pattern, draw] of ITEMS) {
    const parts = pattern.exec(item)
    if (parts) return draw(...parts.slice(1))
  }
  throw new Error(`Cannot draw "${item}"`)
}

const RECORD = '<div class="record" style="height:110px"><h4>A result</h4><p>Some words about it, and 12 more</p></div>'

function withResults(form: string, place: string | undefined): string {
  const results = (first = '') =>
    `<div style="width:800px">${RECORD}${RECORD}${RECORD.replace('</p>', `</p>${first}`)}${RECORD.repeat(3)}</div>`
  if (place === 'beside')
    return `<div style="display:flex;gap:30px"><div style="width:240px">${form}</div>${results()}</div>`
  if (place === 'among') return results(form)
  return place === 'over' ? form + results() : place === 'under' ? results() + form : form
}

export function drawForm(line: string): string {
  const [, place, method, path, landmark = 'div', rest = ''] =
    /^(?:(\w+) results ; )?(?:(get|post|form) ?(\S*) ; )?(?:in (\w+) ; )?(.*)/.exec(line) ?? []
  const items = rest.split(' ; ').map(drawItem)
  const inOneRow =
    items.filter((item) => /<(input|select|textarea)/.test(item)).length < 3 && !rest.includes('textarea')
  const body = items.map((item) => (inOneRow ? `${item} ` : `<div style="margin:8px 0">${item}</div>`)).join('')
  const form = method ? `<form method="${method === 'post' ? 'post' : 'get'}" action="${path}">${body}</form>` : body
  return `<!doctype html><meta charset="utf-8">${withResults(`<${landmark} open>${form}</${landmark}>`, place)}`
}
