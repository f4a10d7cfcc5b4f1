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
    en: 'under,below,less,fewer,up to,to,max,maximum,at most,no more than,not over,within,before,until,earlier,older,<,<=,≤',
    zh: '以下,以内,以內,以前,之前,低于,低於,小于,小於,少于,不超过,不超過,不高于,最多,最高,まで,未満',
    other: "bis,unter,moins,jusqu'à,avant,menos,hasta,fino a,meno,até,tot,до",
  },
  above: {
    en: 'over,above,more,from,min,minimum,at least,no less than,and up,& up,plus,after,since,later,newer,greater,+,>,>=,≥',
    zh: '以上,以后,以後,之后,之後,高于,高於,大于,大於,多于,超过,超過,不低于,不低於,不少于,至少,最少,最低,起',
    other: 'ab,über,mehr,à partir,après,más,desde,oltre,più,mais,vanaf,от',
  },
}

/** What stands between the two ends of a range. */
export const RANGE_WORDS = '-,–,—,~,〜,..,to,and,至,到,bis,à,a,y,e,tot,до'

/** What may stand around a number without changing it: "between 5 and 9", "less than 5", "3 or more". */
export const FILLER_WORDS = 'between from than or and & zwischen von als oder de 从 從 或 及 之间 之間'

/** Zero to nine, as in 三室. */
export const HAN_DIGITS = '零〇 一壹 二两兩贰貳 三叁參 四肆 五伍 六陆陸 七柒 八捌 九玖'.split(' ')

export const HAN_PLACES: [size: number, signs: string][] = [
  [1e8, '亿億'],
  [1e4, '万萬'],
  [1e3, '千仟'],
  [100, '百佰'],
  [10, '十拾'],
]

/** The last characters of the words that a spelled number may follow: 至, 低于, 超过, 二〇二七年. */
export const BEFORE_HAN_NUMBERS = '至到于於过過少多高低约約从從币幣年月'

export const DECIMAL_COMMA_LANGUAGES =
  'de fr es it pt nl sv da nb nn no fi is pl cs sk sl hr sr bg hu ro ru uk lt lv et ca tr el id vi'
/** Where those languages write a point after all. */
export const DECIMAL_POINT_REGIONS = 'ch li mx us pr gt hn ni pa sv do pe'

/** The currency that a site in this language most likely means when it names none. */
export const HOME_CURRENCY_SIGNS: Record<string, string> = { zh: '元', ja: '円', ko: '₩', ru: '₽', pl: 'zł', it: '€' }
