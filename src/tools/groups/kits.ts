import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { SketchedControl } from './sketch.ts'

/** A way of drawing controls: by hand, or as a UI library renders them. */
export interface Kit {
  /** What a page needs in its head, once its controls have been drawn. */
  styles(): string
  control(control: SketchedControl): string | Promise<string>
  /** The library's own frame for a caption and its controls. */
  item?(caption: string, content: string): string | Promise<string>
}

const styleSheet = (path: string): string => `<style>${readFileSync(`node_modules/${path}`, 'utf8')}</style>`
const isChoice = ({ kind }: SketchedControl): boolean => /radio|checkbox|switch/.test(kind)
const widthOf = ({ size }: SketchedControl): number => 30 + 8 * size
const SLOT = 'SLOT'

function native({ kind, name, text, options, size }: SketchedControl, classes = ''): string {
  const common = `class="${classes}"${name && ` name="${name}"`}`
  if (kind === 'list')
    return `<select ${common}>${options.map((option) => `<option>${option.replace('<', '&lt;')}`).join('')}</select>`
  if (kind === 'switch') return `<input type=checkbox role=switch ${common}>`
  if (kind === 'radio' || kind === 'checkbox') return `<input type=${kind} ${common}>`
  return `<input type=${kind} ${common} placeholder="${text}"${kind === 'date' ? '' : ` style="width:${size}ch;box-sizing:content-box"`}>`
}

const plain = (labelled: boolean): Kit => ({
  styles: () => '',
  control(control) {
    if (!isChoice(control)) return native(control)
    const option = native(control) + control.text.replace('<', '&lt;')
    return labelled ? `<label>${option}</label>` : option
  },
})

const bootstrap = (): Kit => ({
  styles: () => styleSheet('bootstrap/dist/css/bootstrap.min.css'),
  control: (control) =>
    isChoice(control)
      ? `<label class="form-check form-check-inline">${native(control, 'form-check-input')}<span>${control.text}</span></label>`
      : native(
          control,
          `d-inline-block ${control.kind === 'list' ? 'form-select w-auto' : 'form-control'}${control.kind === 'date' ? ' w-auto' : ''}`,
        ),
  item: (caption, content) =>
    `<div class="row mb-3"><div class="col-3 col-form-label">${caption}</div><div class="col-9">${content}</div></div>`,
})

// The libraries load slowly, so each is imported when its pages are drawn.

async function antDesign(): Promise<Kit> {
  const [{ createElement: h }, { renderToStaticMarkup }, antd] = await Promise.all([
    import('react'),
    import('react-dom/server'),
    import('antd'),
  ])
  const { Checkbox, ConfigProvider, DatePicker, Form, Input, InputNumber, Radio, Select, Switch } = antd
  const render = (element: React.ReactElement) =>
    renderToStaticMarkup(h(ConfigProvider, { theme: { zeroRuntime: true } }, element))
  return {
    styles: () => styleSheet('antd/dist/antd.css'),
    control(control) {
      const { kind, name, text, options } = control
      const box = { id: name || undefined, placeholder: text, style: { width: widthOf(control) } }
      const elements = {
        text: () => h(Input, box),
        number: () => h(InputNumber, box),
        date: () => h(DatePicker, box),
        list: () => h(Select, { ...box, placeholder: options[0] }),
        radio: () => h(Radio, { name }, text),
        checkbox: () => h(Checkbox, {}, text),
        switch: () => h('label', {}, h(Switch), text),
      }
      return render(elements[kind]())
    },
    item: (label, content) => render(h(Form.Item, { label }, SLOT)).replace(SLOT, () => content),
  }
}

async function mui(): Promise<Kit> {
  const [{ createElement: h }, { renderToStaticMarkup }, material] = await Promise.all([
    import('react'),
    import('react-dom/server'),
    import('@mui/material'),
  ])
  const { Checkbox, FormControl, FormControlLabel, FormLabel, MenuItem, Radio, Switch, TextField } = material
  return {
    styles: () => '',
    control(control) {
      const { kind, name, text, options } = control
      const box = { name, size: 'small', style: { width: widthOf(control) + 20 } } as const
      if (kind === 'list')
        return renderToStaticMarkup(
          h(TextField, { ...box, select: true, value: 0 }, h(MenuItem, { value: 0 }, options[0])),
        )
      if (!isChoice(control)) return renderToStaticMarkup(h(TextField, { ...box, type: kind, label: text }))
      const mark = kind === 'radio' ? h(Radio, { name }) : kind === 'switch' ? h(Switch) : h(Checkbox)
      return renderToStaticMarkup(h(FormControlLabel, { control: mark, label: text }))
    },
    item: (caption, content) =>
      renderToStaticMarkup(
        h(FormControl, { margin: 'normal', fullWidth: true }, h(FormLabel, {}, caption), h('div', {}, SLOT)),
      ).replace(SLOT, () => content),
  }
}

function elementPlus(): Kit {
  // Node cannot load Element Plus's ES modules, which import names from a CommonJS package.
  const require = createRequire(import.meta.url)
  const { createSSRApp, h }: typeof import('vue') = require('vue')
  const { renderToString }: typeof import('vue/server-renderer') = require('vue/server-renderer')
  const element: typeof import('element-plus') = require('element-plus')
  let count = 0
  const render = (component: object, props: object, text = '') =>
    renderToString(
      createSSRApp(() => h(component, props, text ? () => text : undefined))
        .provide(element.ID_INJECTION_KEY, { prefix: count++, current: 0 })
        .provide(element.ZINDEX_INJECTION_KEY, { current: 0 }),
    )
  const { ElCheckbox, ElDatePicker, ElFormItem, ElInput, ElInputNumber, ElRadio, ElSelect, ElSwitch } = element
  const boxes = { text: ElInput, number: ElInputNumber, date: ElDatePicker, list: ElSelect }
  return {
    styles: () => styleSheet('element-plus/dist/index.css'),
    control(control) {
      const { kind, name, text, options } = control
      if (kind === 'switch') return render(ElSwitch, { activeText: text })
      if (kind === 'radio' || kind === 'checkbox')
        return render(
          kind === 'radio' ? ElRadio : ElCheckbox,
          { name: kind === 'radio' ? name : undefined, value: text },
          text,
        )
      return render(boxes[kind], { placeholder: options[0] ?? text, style: { width: `${widthOf(control) + 40}px` } })
    },
    item: async (label, content) => (await render(ElFormItem, { label }, SLOT)).replace(SLOT, () => content),
  }
}

/** A library's closed list holds no options, so its forms leave out the conditions that only options can tell. */
export const KITS = {
  bare: { load: () => plain(false), pages: 24, showsOptions: true },
  labelled: { load: () => plain(true), pages: 30, showsOptions: true },
  bootstrap: { load: bootstrap, pages: 16, showsOptions: true },
  antd: { load: antDesign, pages: 4, showsOptions: false },
  mui: { load: mui, pages: 4, showsOptions: false },
  element: { load: elementPlus, pages: 4, showsOptions: false },
}
