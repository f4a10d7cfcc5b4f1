/** What the words of a form can be about, grouped by what they suggest. A rare topic learns from its theme. */
const THEMES = {
  /** Words that only keep a shorter term from matching: "research", "border". */
  none: ['nothing'],
  searching: ['search', 'keyword', 'filter', 'sort', 'results', 'matching'],
  conditions: ['facet', 'any', 'range', 'price', 'place', 'travel', 'date'],
  entering: ['signIn', 'remember'],
  joining: ['signUp', 'again', 'agree'],
  recovering: ['forgot', 'recover'],
  identity: ['account', 'user', 'password', 'captcha'],
  person: ['email', 'name', 'ownName', 'phone', 'address', 'personal', 'company'],
  writing: ['contact', 'message', 'subject', 'comment'],
  subscribing: ['subscribe', 'newsletter'],
  buying: ['buy', 'pay', 'quantity'],
  goods: ['product', 'variant', 'book'],
  acting: ['locale', 'setting', 'edit', 'remove', 'upload', 'vote', 'chat', 'player', 'tool', 'row', 'jump'],
  paging: ['page'],
  pressing: ['go', 'submit', 'send', 'proceed', 'clear'],
} as const

export type Theme = keyof typeof THEMES
export type Topic = (typeof THEMES)[Theme][number]

export const TOPICS: Topic[] = []
const THEMES_BY_TOPIC = new Map<Topic, Theme>()
for (const theme in THEMES) {
  for (const topic of THEMES[theme as Theme]) {
    TOPICS.push(topic)
    THEMES_BY_TOPIC.set(topic, theme as Theme)
  }
}

export const themeOf = (topic: Topic): Theme => THEMES_BY_TOPIC.get(topic) as Theme
