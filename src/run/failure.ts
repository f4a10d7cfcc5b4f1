import type { FillProblem } from '../page/fill/job.ts'

export interface RunFailure {
  code:
    | FillProblem['code']
    | 'unreachable'
    | 'http-error'
    | 'timed-out'
    | 'sign-in'
    | 'challenge'
    | 'not-a-page'
    | 'no-form'
    | 'unread'
    | 'no-address'
    | 'not-allowed'
    | 'no-access'
    | 'tab-closed'
    | 'keeps-loading'
    | 'no-answer'
    | 'no-rows'
    | 'lost'
    | 'aborted'
  /** The field that it is about. */
  label?: string
  detail?: string
  /** The result page that failed, from 2. Those before it were read. */
  page?: number
}

export class RunError extends Error {
  constructor(readonly failure: RunFailure) {
    super(failureText(failure, 'en'))
  }
}

export const failureOf = (error: unknown): RunFailure =>
  error instanceof RunError ? error.failure : { code: 'page-error', detail: String(error).split('\n')[0] }

/** Only a person can go on from here, so the tab is left to them. */
export const needsPerson = (failure?: RunFailure): boolean =>
  failure?.code === 'challenge' || failure?.code === 'sign-in'

/** In English and in Chinese. A `{detail}` in brackets is left out with them when there is none. */
const TEXTS: Record<RunFailure['code'], [string, string]> = {
  unreachable: ['The site is down or cannot be reached ({detail}).', '网站已停止服务或无法连接（{detail}）。'],
  'http-error': ['The site answered with HTTP error {detail}.', '网站返回了 HTTP 错误 {detail}。'],
  'timed-out': ['The site timed out: no answer within {detail} s.', '网站超时：{detail} 秒内没有响应。'],
  'sign-in': ['The site asks to sign in first.', '网站要求先登录。'],
  challenge: [
    'The site shows a challenge page, which only a person may answer.',
    '网站显示了人机验证，需由你本人完成。',
  ],
  'not-a-page': ['The site answered with no web page ({detail}).', '网站返回的不是网页（{detail}）。'],
  'no-form': ['The page has no search form.', '页面上没有搜索表单。'],
  unread: ['Its page could not be read: {detail}', '未能读取其页面：{detail}'],
  'no-address': ['It was saved from a file, and has no web address.', '它保存自本地文件，没有网址。'],
  'not-allowed': ['The search leads to {detail}, which is not allowed.', '搜索跳转到了未获允许的 {detail}。'],
  'no-access': ['Access to this site was not allowed ({detail}).', '未获准访问此网站（{detail}）。'],
  'tab-closed': ['Its tab was closed.', '它的标签页已关闭。'],
  'keeps-loading': ['The page keeps reloading.', '页面不断重新加载。'],
  'no-answer': ['The page showed no new results.', '页面没有显示新的结果。'],
  'no-rows': ['The page states {detail} results, but none could be read.', '页面显示有 {detail} 条结果，但未能读取。'],
  lost: [
    'The site lost “{label}”: its results are not for that condition.',
    '网站丢失了“{label}”：其结果未按该条件筛选。',
  ],
  aborted: ['The search was stopped.', '搜索已停止。'],
  'form-gone': ['The form has changed: it is no longer on the page.', '表单已变化：页面上已找不到它。'],
  'frame-unread': [
    'The form is in a frame from {detail}. Open the page, click Formlens and allow that site.',
    '表单位于来自 {detail} 的框架中。请打开此页面，点击 Formlens 并允许访问该网站。',
  ],
  'control-gone': ['The form has changed: “{label}” is gone.', '表单已变化：“{label}”不见了。'],
  'control-renamed': [
    'The form has changed: “{label}” now reads “{detail}”.',
    '表单已变化：“{label}”现在是“{detail}”。',
  ],
  'option-gone': ['“{label}” does not offer “{detail}”.', '“{label}”没有“{detail}”这一选项。'],
  'now-required': ['The form has changed: it now demands “{label}”.', '表单已变化：现在必须填写“{label}”。'],
  'action-moved': ['The form has changed: it now sends to {detail}.', '表单已变化：现在提交到 {detail}。'],
  disabled: ['“{label}” is disabled.', '“{label}”已禁用。'],
  'not-kept': ['The page did not keep the value of “{label}”.', '页面没有保留“{label}”的值。'],
  'not-cleared': [
    '“{label}” still holds what was filled before. Clear it in the page.',
    '“{label}”仍是上次填写的值，请在页面中清除。',
  ],
  invalid: ['The page refuses “{label}”: {detail}', '页面不接受“{label}”：{detail}'],
  'no-search': ['Not submitted: it does not look like a search form now.', '未提交：它现在不像搜索表单。'],
  'no-button': ['Filled, but there is no search button to press.', '已填写，但没有可按的搜索按钮。'],
  unsafe: [
    'Filled but not submitted: sending this form might save, delete or change something.',
    '已填写但未提交：提交此表单可能会保存、删除或更改内容。',
  ],
  'sent-apart': [
    'The site takes “{label}” only in a step of its own. Ask for it alone, or leave it out.',
    '该网站只能单独设置“{label}”。请只用此条件搜索，或去掉它。',
  ],
  'is-link': ['“{label}” is a link, and choosing it would leave the page.', '“{label}”是链接，选择它会离开本页。'],
  'page-error': ['The page could not be worked ({detail}).', '无法操作此页面（{detail}）。'],
}

export function failureText({ code, label = '', detail = '', page }: RunFailure, language: 'en' | 'zh'): string {
  const [english, chinese] = TEXTS[code]
  const template = language === 'zh' ? chinese : english
  const cause = (detail ? template : template.replace(/ ?[(（]\{detail\}[)）]/, '')).replace(
    /\{(label|detail)\}/g,
    (_, name) => (name === 'label' ? label : detail),
  )
  if (!page) return cause
  return language === 'zh'
    ? `第 ${page} 页失败，此前的结果已保留。${cause}`
    : `Page ${page} failed, and the rows before it are kept. ${cause}`
}
