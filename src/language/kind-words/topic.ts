/** What the words of a form can be about, as far as that tells its kind. */
export const TOPICS = [
  // Words that only keep a shorter term from matching: "research", "border"
  'nothing',
  // Searching
  'search',
  'keyword',
  'filter',
  'sort',
  'results',
  'matching',
  'facet',
  'any',
  'range',
  'price',
  'place',
  'travel',
  'date',
  // Accounts
  'signIn',
  'signUp',
  'account',
  'user',
  'password',
  'again',
  'remember',
  'forgot',
  'recover',
  'agree',
  'captcha',
  // People
  'email',
  'name',
  'ownName',
  'phone',
  'address',
  'personal',
  'company',
  // Writing to someone
  'contact',
  'message',
  'subject',
  'comment',
  'subscribe',
  'newsletter',
  // Buying
  'buy',
  'pay',
  'quantity',
  'product',
  'variant',
  'book',
  // Other things that controls do
  'locale',
  'setting',
  'edit',
  'remove',
  'upload',
  'vote',
  'chat',
  'player',
  'tool',
  'row',
  'jump',
  // Buttons of any form
  'go',
  'submit',
  'send',
  'proceed',
  'clear',
] as const

export type Topic = (typeof TOPICS)[number]

/**
 * Terms separated by `|`. Case, spaces and punctuation do not count. A term of five letters or more, or two in Chinese,
 * Japanese and Korean, also matches inside a longer word. The training script packs them: run it after a change.
 */
export type TopicWords = Partial<Record<Topic, string>>
