import type { PickRequest } from '../../page/content-protocol.ts'
import type { Join } from '../../schema/vocabulary.ts'
import { count, defineMessages, locale } from '../shared/i18n.ts'
import { domainName } from '../shared/terms.ts'

export const t = defineMessages({
  en: {
    label: 'Label',
    labelOf: (name: string) => `Label of ${name}`,
    pick: 'Pick on page',
    type: 'Type',
    typeOf: (name: string) => `Type of ${name}`,
    endOf: (name: string) => `Meaning of a value for ${name}`,
    ends: { value: 'Exactly', min: 'At least', max: 'At most' },
    split: 'Split',
    splitOff: 'Split off',
    whichLeave: 'Tick the fields to split off',
    field: (number: number) => `Field ${number}`,
    join: 'Join…',
    joinNow: 'Join',
    joinWith: 'Join with',
    joinAs: 'As',
    noPartner: 'No other attribute of this form can be joined with it.',
    ways: {
      range: 'the two ends of a range',
      set: 'one set of choices',
      date: 'parts of one date or time',
      name: 'first and last name',
      operator: 'a value and its match mode',
      field: 'a value and the field to search in',
      unit: 'a value and its unit',
      direction: 'a sort order and its direction',
      switch: 'a value and the tick that turns it on',
    } satisfies Record<Join, string>,
    drop: 'Drop',
    corrections: (amount: number) => count(amount, 'correction'),
    unfit: (amount: number) =>
      `${count(amount, 'correction')} ${amount === 1 ? 'does' : 'do'} not fit this form. ${amount === 1 ? 'It is' : 'They are'} kept, but not applied.`,
    notApplied: 'Not applied',
    takeBack: 'Take back',
    quoted: (text: string) => `“${text}”`,
    and: ', ',
    did: {
      label: (name: string, label: string) => `${name} is named ${label}`,
      type: (name: string, type: string) => `${name} has the type ${type}`,
      end: (name: string, end: string) => `${name} means: ${end}`,
      dropped: (name: string) => `${name} is dropped`,
      match: (name: string) => `${name} is matched by you`,
      apart: (name: string) => `${name} is kept apart`,
      split: (names: string) => `${names} is split off`,
      join: (names: string, others: string) => `${names} is joined with ${others}`,
    },
    picking: {
      instruction: (name: string) =>
        `Click the text that names the outlined field, now “${name}”, or choose it with the arrow keys.`,
      question: ['Use “', '” as the label?'] as [string, string],
      noText: 'There is no text there. Click a text of the page.',
      private: 'That text may hold what you typed or searched for, so it cannot be a label. Click another.',
      failed: 'The label was not saved. Click Formlens in the toolbar and try again.',
      confirm: 'Use it',
      cancel: 'Cancel',
      close: 'Close',
      named: (label: string) => `The label is now “${label}”.`,
    },
    saved: 'Saved in your library.',
    added: (domain: string | null) =>
      `Added this site to your library${domain === null ? '' : `, under ${domainName(domain)},`} to keep the correction. Its form is stored, and nothing that you typed on the page.`,
    dismiss: 'Dismiss',
    undone: 'Undone.',
    partlyUndone: 'Undone, except for what has been changed again since.',
  },
  zh_CN: {
    label: '标签',
    labelOf: (name) => `${name} 的标签`,
    pick: '在页面上选取',
    type: '类型',
    typeOf: (name) => `${name} 的类型`,
    endOf: (name) => `${name} 的取值含义`,
    ends: { value: '等于', min: '不低于', max: '不高于' },
    split: '拆分',
    splitOff: '拆出',
    whichLeave: '勾选要单独成为一个属性的控件',
    field: (number) => `控件 ${number}`,
    join: '合并…',
    joinNow: '合并',
    joinWith: '合并对象',
    joinAs: '合并为',
    noPartner: '此表单中没有可与它合并的属性。',
    ways: {
      range: '范围的两端',
      set: '一组选项',
      date: '同一日期或时间的各部分',
      name: '名和姓',
      operator: '取值及其匹配方式',
      field: '取值及其检索字段',
      unit: '取值及其单位',
      direction: '排序及其方向',
      switch: '取值及其启用开关',
    },
    drop: '移除',
    corrections: (amount) => `${amount} 项更正`,
    unfit: (amount) => `有 ${amount} 项更正不适用于此表单，已保留但未应用。`,
    notApplied: '未应用',
    takeBack: '撤回',
    quoted: (text) => `“${text}”`,
    and: '、',
    did: {
      label: (name, label) => `${name}改名为${label}`,
      type: (name, type) => `${name}的类型改为${type}`,
      end: (name, end) => `${name}的含义：${end}`,
      dropped: (name) => `${name}已移除`,
      match: (name) => `${name}已手动匹配`,
      apart: (name) => `${name}单独保留`,
      split: (names) => `${names}已拆出`,
      join: (names, others) => `${names}已与${others}合并`,
    },
    picking: {
      instruction: (name) => `请点击虚线框内字段（现为“${name}”）的标签文字，或用方向键选择。`,
      question: ['用“', '”作为标签吗？'],
      noText: '那里没有文字。请点击页面上的文字。',
      private: '这段文字可能含有你输入或搜索过的内容，不能用作标签。请点击别的文字。',
      failed: '标签未能保存。请点击工具栏中的 Formlens 后重试。',
      confirm: '使用',
      cancel: '取消',
      close: '关闭',
      named: (label) => `标签已改为“${label}”。`,
    },
    saved: '已保存到网站库。',
    added: (domain) =>
      `为保留这项更正，已将此网站加入网站库${domain === null ? '' : `的“${domainName(domain)}”领域`}。只保存其表单，不含你在页面上输入的内容。`,
    dismiss: '关闭',
    undone: '已撤销。',
    partlyUndone: '已撤销，此后再次更改的部分除外。',
  },
})

/** What the page says while a label is picked there. */
export function pickWording(name: string): PickRequest['wording'] {
  const { instruction, named: _, ...fixed } = t.picking
  return { ...fixed, language: locale, instruction: instruction(name) }
}

/** What a correction has put in the library. */
export const newsOf = (addedTo: string | null | undefined): string =>
  addedTo === undefined ? t.saved : t.added(addedTo)
