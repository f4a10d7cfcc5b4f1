import browser from 'webextension-polyfill'

// A Chromium without its language packs shows English menus whatever its user asks for, so the preferred language counts too.
const asked = [browser.i18n.getUILanguage(), navigator.language]

/** The language of the views: Simplified Chinese for every Chinese browser, else English. */
export const language: 'en' | 'zh' = asked.some((tag) => tag.startsWith('zh')) ? 'zh' : 'en'

/** The same as a BCP 47 tag, for `lang` and `Intl`. */
export const locale = language === 'zh' ? 'zh-CN' : 'en'

/**
 * Picks the table for the browser's language. A message is a string, or a function of what it mentions;
 * the compiler holds the Chinese table to the keys and parameters of the English one.
 */
export function defineMessages<Table>(tables: { en: Table; zh_CN: NoInfer<Table> }): Table {
  return language === 'zh' ? tables.zh_CN : tables.en
}

/** An English count: "1 site", "2,000 sites". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')} ${amount === 1 ? one : many}`
}
