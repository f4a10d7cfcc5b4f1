/** Codes that count when written in capitals. Those that are English words (ALL, TRY, TOP) are left out. */
export const CURRENCY_CODES =
  'USD EUR GBP CNY JPY HKD TWD MOP SGD AUD CAD NZD CHF SEK NOK DKK ISK PLN CZK HUF RON BGN RUB UAH INR PKR BDT KRW THB VND MYR IDR PHP BRL MXN ARS CLP COP ZAR NGN KES EGP AED SAR QAR ILS'

/** What a shared sign means: by the page's region, else its language, else the first entry. */
export const SHARED_SIGNS = {
  $: 'USD ca:CAD au:AUD nz:NZD hk:HKD tw:TWD sg:SGD mo:MOP mx:MXN ar:ARS cl:CLP co:COP',
  '¥': 'CNY jp:JPY ja:JPY',
  元: 'CNY tw:TWD hk:HKD mo:MOP sg:SGD hant:TWD',
  kr: 'SEK no:NOK nb:NOK nn:NOK dk:DKK da:DKK is:ISK',
}

/** The currency that a site in this language most likely means when it names none. */
export const HOME_CURRENCY_SIGNS: Record<string, string> = { zh: '元', ja: '円', ko: '₩', ru: '₽', pl: 'zł', it: '€' }
