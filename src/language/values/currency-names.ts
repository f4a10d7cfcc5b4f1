/** Codes that count when written in capitals. Those that are English words (ALL, TRY, TOP) are left out. */
export const CURRENCY_CODES =
  'USD EUR GBP CNY JPY HKD TWD MOP SGD AUD CAD NZD CHF SEK NOK DKK ISK PLN CZK HUF RON BGN RUB UAH INR PKR BDT KRW THB VND MYR IDR PHP BRL MXN ARS CLP COP ZAR NGN KES EGP AED SAR QAR ILS'

/** A code, then the signs and words that mean it. Of several that a text holds, the longest wins. */
export const CURRENCY_NAMES = {
  signs:
    'USD:us$,u$s HKD:hk$ TWD:nt$,ntd SGD:s$,sg$ AUD:a$,au$ CAD:c$,ca$,can$ NZD:nz$ BRL:r$ MXN:mx$ MOP:mop$ CNY:cn¥,rmb JPY:jp¥ EUR:€ GBP:£ INR:₹ KRW:₩ RUB:₽ UAH:₴ TRY:₺ THB:฿ VND:₫ PHP:₱ ILS:₪ NGN:₦ $:$ ¥:¥',
  en: '$:dollar,dollars USD:usd EUR:eur,euro,euros GBP:gbp,sterling CNY:cny,yuan,renminbi JPY:yen INR:rupee,rupees RUB:rouble,roubles,ruble,rubles THB:baht',
  zh: '元:元,圆,圓 CNY:人民币,人民幣 USD:美元,美金 EUR:欧元,歐元 GBP:英镑,英鎊 JPY:日元,日圆,日圓,円 HKD:港元,港币,港幣 TWD:台币,台幣,臺幣 MOP:澳门元,澳門元,澳門幣 AUD:澳元 CAD:加元 SGD:新加坡元 KRW:韩元,韓元,韓圜',
  other: 'PLN:zł CZK:kč RUB:руб,рублей UAH:грн KRW:원,만원 kr:kr',
}

/** Words that hold a currency's character and are no money. */
export const FALSE_CURRENCIES = '单元 單元 公元 西元 元旦 元素 元件 元数据 多元 纪元 紀元 次元 元月 元年 圆形 圓形'

/** What a shared sign means: by the page's region, else its language, else the first entry. */
export const SHARED_SIGNS = {
  $: 'USD ca:CAD au:AUD nz:NZD hk:HKD tw:TWD sg:SGD mo:MOP mx:MXN ar:ARS cl:CLP co:COP',
  '¥': 'CNY jp:JPY ja:JPY',
  元: 'CNY tw:TWD hk:HKD mo:MOP sg:SGD hant:TWD',
  kr: 'SEK no:NOK nb:NOK nn:NOK dk:DKK da:DKK is:ISK',
}
