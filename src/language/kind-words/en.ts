import type { TopicWords } from './topic.ts'

/** English, with the abbreviations that programmers of every language use in names. */
export const en: TopicWords = {
  nothing:
    'research|border|facebook|recorder|disorder|in order to|preview|description|express|wordpress|display|for details',
  search: 'search|srch|find|finder|look up|looking for|seek|locate|locator|explore|browse|cse',
  keyword: 'q|s|k|kw|wd|qs|qt|qry|query|keyword|key word|term|keys|words',
  filter:
    'show only|only show|hide sold|filter|refine|narrow|facet|advanced|criteria|apply filters|more options|remove filter|remove all filters|add filter|edit search|modify search|change search|update search|new search',
  sort: 'sort|sort by|sorting|order by|sort order|relevance|newest|ascending|descending|low to high',
  results:
    'result|per page|page size|show|view|list|listing|catalog|matches|availability|check rates|deals|limit|update results|sorted',
  matching: 'exact|phrase|all words|any word|contains|starts with|begins with|match|titles only|full text',
  facet:
    'category|categories|cat|genre|brand|make|model|author|title|isbn|publisher|artist|album|actor|director|format|department|type|bedroom|beds|bathroom|property|for sale|for rent|mileage|job|jobs|industry|salary|in stock|rating|condition|status|tag|tags|topic|cuisine|difficulty|problem|amenities|scope|section|verdict|specialty|course|movie|cinema|material|features',
  any: 'any|all|anywhere|no preference|entire site',
  range: 'min|max|minimum|maximum|between|from|within|radius|distance|miles',
  price: 'price|budget|cost',
  place:
    'location|where|near|city|town|state|region|area|county|zip|zip code|postcode|postal|country|suburb|neighborhood|neighbourhood|province',
  travel:
    'check in|depart|arrival|arrive|return date|returning|destination|origin|flight|hotel|adult|child|infant|guests|rooms|nights|passenger|traveler|traveller|round trip|one way|pick up|drop off|airport|cabin|economy|cruise|going to|leaving|flying|ticket|baggage|stops|stopover|airline',
  date: 'date|dates|when|year|month|day|time|archive',
  signIn: 'login|log on|sign in|sign on|auth|authenticate|session|openid',
  signUp:
    'regist|reg|sign up|join|create account|create an account|create my account|create your account|create new account|new account|new user|new customer|enroll|get started|free trial',
  account: 'account|member|profile|customer',
  user: 'user|username|user id|usr|uname|uid|nick|nickname|screen name|display name|login name|login id',
  password: 'password|passw|pass|pwd|pw|psw|pin|passphrase|passcode',
  again: 'confirm|repeat|retype|re enter|again|verify|new password|choose a|choose your',
  remember: 'remember|keep me|stay signed|stay logged|auto login|persistent|logged in|signed in',
  forgot: 'forgot|forget|lost|lost password|trouble',
  recover:
    'recover|retrieve|remind|restore|resend|reset password|reset my|reset your|password reset|reset link|send password|get new password|request password|instructions|send me my',
  agree: 'agree|accept|terms|privacy|tos|policy|consent',
  captcha: 'captcha|security code|verification code|spam|human|characters|code',
  email: 'email|mail|email address',
  name: 'name',
  ownName: 'your name|first name|last name|full name|fname|lname|surname|given name|family name|real name|salutation',
  phone: 'phone|tel|mobile|fax|cell',
  address: 'address|street|addr|apartment number|suite',
  personal: 'birth|dob|gender|sex|male|female|age|time zone|security question',
  company: 'company|organization|organisation|business|website|url|homepage',
  contact:
    'contact|enquir|inquir|feedback|get in touch|support|call back|call me|request info|quote|wpcf|write to us|email us',
  message: 'message|msg|question|your query|details|body|how can we help',
  subject: 'subject|reason|regarding',
  comment: 'comment|reply|review|post|will not be published|guestbook',
  subscribe: 'subscri|opt in|notify|alert|mailchimp|mc|list manage|feedburner|mailverify|aweber|sub list',
  newsletter:
    'newsletter|news letter|mailing|updates|inbox|offers|stay informed|up to date|enews|weekly|latest news|email sign up|sign up for email|sign up email|email list|catalog updates',
  buy: 'cart|basket|bag|buy|purchase|order|add to|addtocart|shop now',
  pay: 'to checkout|payment|pay|paypal|billing|shipping|delivery|card number|credit card|cvv|cvc|expiry|expiration|donat|coupon|promo code|voucher|total|amount|discount code|gift card',
  quantity: 'quantity|qty',
  product: 'product|item|sku|variant|goods',
  variant: 'size|color|colour',
  book: 'book now|booking|reserv|appointment|check out',
  locale: 'language|lang|locale|currency|currencies|english|deutsch|español|français|usd|eur|translate',
  setting:
    'setting|preference|cookie|necessary|analytics|marketing|functional|enable|disable|theme|dark mode|notifications|toggle|menu|font|allow|style',
  edit: 'save|edit|update|change|modify|rename|create|add|publish|draft|save search|save this search|add a|add new|add your|suggest',
  remove: 'delete|remove|unsubscribe|log out|sign out|deactivate|revoke|transfer|clear history',
  upload: 'upload|attach|file|import|download',
  vote: 'vote|poll|survey|quiz|answer|rate this|helpful|satisfied',
  chat: 'chat|type a message|type your message|ask anything|assistant|say something|conversation',
  player: 'volume|play|pause|mute|playback|player|progress|seek bar|speed|zoom|full screen',
  tool: 'calculat|convert|shorten|generate|share|embed|copy|invite|friend|track|interest rate|loan|todo|wishlist|report|order status|order number|order id|tracking',
  row: 'select all|check all|select row|compare|bulk|selected|mark as|ids',
  jump: 'jump|go to|quick links|navigation|nav|select month|sister sites|our sites|other sites|goto|jumpmenu|quicklink|quick nav|forum jump',
  go: 'go|ok',
  submit: 'submit|apply',
  send: 'send|request',
  proceed: 'continue|next|proceed|back|cancel|close',
  clear: 'reset|clear',
  page: 'page|pagination|pager|go to page|jump to page',
}
