/** Words that multiply the number before them. "m" is a million only beside a currency. */
export const SCALE_WORDS: [factor: number, words: string][] = [
  [1e3, 'k thousand thousands tsd 千'],
  [1e4, '万 萬 만'],
  [1e5, 'lakh lakhs lac'],
  [1e6, 'million millions mio mln millionen millones milioni 百万 百萬'],
  [1e7, 'crore crores 千万 千萬'],
  [1e8, '亿 億'],
  [1e9, 'billion billions bn'],
]

/** Words that open a number downwards ("under 10") or upwards ("10 or more"). The longest in a text wins. */
export const OPEN_END_WORDS = {
  below: {
    en: 'under,below,less,fewer,up to,to,max,maximum,at most,no more than,not over,within,before,until,earlier,older,<,≤',
    zh: '以下,以内,以內,以前,之前,低于,低於,小于,小於,少于,不超过,不超過,不高于,最多,最高,まで,未満',
    other: "bis,unter,moins,jusqu'à,avant,menos,hasta,fino a,meno,até,tot,до",
  },
  above: {
    en: 'over,above,more,from,min,minimum,at least,no less than,and up,plus,after,since,later,newer,greater,+,>,≥',
    zh: '以上,以后,以後,之后,之後,高于,高於,大于,大於,多于,超过,超過,不低于,不低於,不少于,至少,最少,最低,起',
    other: 'ab,über,mehr,à partir,après,más,desde,oltre,più,mais,vanaf,от',
  },
}

/** What stands between the two ends of a range. */
export const RANGE_WORDS = '-,–,—,~,〜,..,to,and,至,到,bis,à,a,y,e,tot,до'

/** One to nine, as in 三室. */
export const HAN_DIGITS = ['一', '二两兩', '三', '四', '五', '六', '七', '八', '九']

/** The last characters of the words that a spelled number may follow: 至, 低于, 超过. */
export const BEFORE_HAN_NUMBERS = '至到于於过過少多约約'

export const DECIMAL_COMMA_LANGUAGES = 'de fr es it pt nl sv da nb no fi pl cs hu ro ru uk tr el id vi'

/** Each measure's units: the symbol, its size in the first unit, and its other names. */
export const UNITS: Record<string, [symbol: string, size: number, names: string][]> = {
  length: [
    ['km', 1, 'kms,kilometer,kilometers,kilometre,kilometres,公里,千米'],
    ['mi', 1.609344, 'mile,miles,英里'],
    ['m', 0.001, 'meter,meters,metre,metres,米'],
  ],
  area: [
    ['m²', 1, 'm2,sqm,sq m,square meters,square metres,平方米,平米'],
    ['ft²', 0.09290304, 'ft2,sqft,sq ft,sq. ft,square feet,平方英尺'],
    ['acre', 4046.8564224, 'acres'],
    ['ha', 10000, 'hectare,hectares,公顷'],
  ],
  mass: [
    ['kg', 1, 'kilogram,kilograms,公斤,千克'],
    ['lb', 0.45359237, 'lbs,磅'],
  ],
  duration: [
    ['min', 1, 'mins,minute,minutes,分钟,分鐘'],
    ['h', 60, 'hr,hrs,hour,hours,小时,小時'],
    ['day', 1440, 'days,天'],
    ['week', 10080, 'weeks,周,週'],
  ],
}

/** The currency that a site in this language most likely means when it names none. */
export const HOME_CURRENCY_SIGNS: Record<string, string> = { zh: '元', ja: '円', ko: '₩', ru: '₽', pl: 'zł', it: '€' }
