import type { CueWords } from './cue.ts'

export const en: CueWords = {
  search:
    'search|find|query|lookup|look up|browse|filter|filters|refine|check availability|magnify|magnifier|magnifying',
  narrow: 'filter|filters|refine|apply|update|narrow',
  submit: 'go|submit|apply|ok|update|show|send|book|book now|continue|view results|see results',
  reset: 'reset|clear|cancel|close|remove|back|start over',
  act: 'save|subscribe|unsubscribe|create|delete|del|remove|destroy|erase|purge|discard|move to|send to|mark as|add to|and replace|replace all|alert|get alerts|email alerts|job alerts|price alerts|notify|remind|email me|e mail me|mail me|send me|text me|keep me|sign me up|bookmark|approve|reject|unpublish|deactivate|revoke|apply now|apply for|apply to|easy apply|quick apply|place order|buy now|pay now|log out|logout|sign out',
  actIcon: 'trash|bin|bell|heart|floppy|envelope|download|print|plus|pencil',
  command:
    'add|new|edit|change|rename|merge|move|copy|duplicate|mark|flag|pin|unpin|star|favorite|favourite|follow|unfollow|watch|share|email|e mail|mail|print|export|import|download|upload|publish|post|archive|restore|assign|activate|enable|disable|block|ban|lock|unlock|replace|invite|join|buy|pay|checkout|donate|vote|alerts|notifications|rss|trash|empty|refund|transfer',
  bulk: 'bulk|batch|mass|selected|ticked|checked|marked|selection',
  action: 'action|actions|op|operation|do|task|cmd|method',
  rowTick: 'row|compare|select|selected|pick',
  rowId: 'id|ids|cid|pk|select|selected|selected action|pick|mark|marked|row|rows',
  signIn: 'login|log in|log on|sign in|signin|register|sign up|username|user name|password',
  enter: 'enter|type|please|search|find|insert|input|add|start typing',
  choose: 'select|choose|pick|please select|please choose|select one|choose one|select an option',
  any: 'any|all|none|no preference|anywhere|anytime|either|ignore|no min|no max|no minimum|no maximum|no limit|doesn t matter|don t care|show all|view all|select all|check all|everything|unspecified',
  example: 'e g|eg|ex|example|examples|for example|i e|such as|tip|hint|format|try',
  filler: 'a|an|the|your|you|my|our|or|and|of|for|by|in|on|here|this|s|to|one|an option|please|now|is|are|with|at|no',
  formNoun:
    'keyword|keywords|term|terms|word|words|text|phrase|site|website|store|shop|catalog|catalogue|product|products|item|items|name|first|last|surname|address|street|city|town|state|country|zip|postcode|postal|code|location|destination|origin|airport|email|e mail|mail|phone|number|id|user|message|comment|subject|question|start|end|check|out|checkin|checkout|arrival|departure|job|jobs|title|company|skills|make|model|category|promo|group|web|what|where|when|blog|forum|news|articles|books|book|hotel|region|area',
  required: 'required|mandatory',
  aside:
    'select all|check all|deselect all|uncheck all|clear all|view all|show all|optional|required|help|more|show more|view more|see more|see all|show less|advanced|advanced search|what s this|learn more|or|use my location|use current location|use my current location',
  min: 'no less than|not less than|later than|no earlier than|from|min|minimum|low|lowest|lower|above|over|after|since|start|starting|begin|beginning|at least|more than|greater than|earliest|between|newer|and newer|or more',
  max: 'no more than|not more than|earlier than|no later than|fewer than|cheaper than|to|max|maximum|high|highest|upper|below|under|before|until|till|through|thru|end|ending|up to|at most|less than|latest|older|and older|or less',
  between: 'to|and|through|thru|until|till',
  journey:
    'depart|departure|departing|leave|leaving|return|returning|arrive|arrival|arriving|check in|checkin|check out|checkout|pick up|pickup|drop off|dropoff|outbound|inbound|flight|flights|fly|flying|adults|passengers|one way|round trip|nights|rooms',
  place: 'city|airport|origin|destination|station|location|place|address|where|zip|postcode|postal|port',
  date: 'date|dates|when|published|posted|depart|departing|returning|arrive|check in|checkin|check out|checkout|birthday|dob|datepicker|calendar',
  time: 'time',
  day: 'day|dd',
  month: 'month|mm|mon',
  year: 'year|years|yyyy|yy|yr',
  hour: 'hour|hours|hh|hr',
  minute: 'minute|minutes|mins',
  money: 'price|prices|cost|budget|salary|pay|rent|fare|fee|amount|payment|wage',
  count:
    'number of|quantity|qty|adults|adult|children|child|infants|seniors|guests|passengers|travelers|travellers|rooms|nights|bedrooms|beds|bathrooms|baths|age|mileage|miles|distance|radius|score|size|weight|length|width|height|pages|sqft|power|rating',
  unit: 'km|kms|kilometers|kilometres|mi|mile|miles|m|m2|cm|mm|ft|sq ft|sqft|acres|kg|lb|lbs|kw|hp|days|weeks|months|years|hours|kb|mb|gb|characters',
  firstName: 'first|first name|firstname|fname|given name|forename|middle|middle name|initial',
  lastName: 'last|last name|lastname|lname|surname|family name',
  yesNo:
    'only|include|including|exclude|show|hide|search|add|allow|use|i|my|me|no|not|return|remember|also|with|near|now|flexible|prefer|match|display|limit|has|accepting|verified',
  onOff: 'on|off|on off|off on',
  widget: 'input|box|textbox|slider|dropdown|drop down|combobox|autocomplete|toggle|button|thumb|handle|focus',
  contains: 'contains|like|contain|containing|includes|keywords|partial|substring|anywhere in|words|word s|words in',
  equals: 'exact|exactly|equals|equal|is|matches|whole word|whole words|full name',
  startsWith:
    'starts|start of|start s of|starting with|begins|beginning with|beginning of|begin with|start with|prefix',
  allWords:
    'all words|all the words|all of the words|all of these|all these words|all terms|all of the|all keywords|match all|all search|every word',
  anyWord:
    'any word|any words|any of the|any of these|any term|any terms|any keyword|any keywords|match any|at least one|any search',
  phrase: 'phrase',
  within: 'between|in range|in the range',
  otherMode:
    'case sensitive|match case|ignore case|ends with|sounds like|similar|fuzzy|boolean|regex|regular expression|does not contain|without the words|wildcard|is not|isn t|not equal|not equals|does not equal|doesn t contain|not contains|not like|not in|not between|lacks|is blank|is empty|is null|is set',
  modeLabel: 'match|matching|match type|search mode|type of search|operator|mode',
  connector: 'and|or|not|and not|but not|near',
  every: 'all|and',
  field:
    'message|messages|committer|email|username|user name|phone|number|code|lyrics|plot|writer|producer|doi|inventor|posts|threads|subjects|sender|part number|ean|barcode|title|titles|author|authors|keyword|keywords|isbn|issn|subject|publisher|artist|artists|album|albums|song|songs|track|label|actor|actors|director|directors|cast|composer|name|description|abstract|full text|all fields|any field|call number|series|upc|catalog number|sku|body|text|content|entire posts|tags|disc|id',
  fieldLabel: 'search by|search in|search field|search fields|field|look in|by|search criteria|search type',
  facet:
    'brand|brands|manufacturer|manufacturers|make|model|colour|colours|color|colors|size|sizes|price range|material|style|gender|condition|type|types|status|state|rating|ratings|customer reviews|availability|discount|format|genre|language|year|decade|author|publisher|subject|source|license|licence|level|difficulty|duration|length|region|district|area|neighborhood|neighbourhood|city|country|location|experience|seniority|industry|company|workplace|contract|fuel|transmission|body|bedrooms|beds|bathrooms|baths|amenities|features|stars|stops|airline|airlines|class|cabin|cuisine|diet|platform|priority|period|time|date|age|fit|pattern|season|seller|vendor|shipping|delivery|capacity|specialty|speciality|topic|topics|range|assignee|owner|label|labels|milestone|project|namespace|languages|insurance|affiliation|department|method|qualification|engine',
  facetValue:
    'yes|no|unknown|open|closed|merged|active|inactive|archived|pending|draft|drafts|published|completed|new|used|refurbished|in stock|on sale|free|paid|black|white|red|blue|green|yellow|grey|gray|brown|pink|purple|orange|silver|xs|s|m|l|xl|xxl|small|medium|large|male|female|unisex|today|yesterday|this week|this month|this year|past week|past month|past year|last week|last month|week|month|full time|part time|contract|internship|remote|hybrid|on site|easy|hard|beginner|intermediate|one way|round trip|economy|automatic|manual|petrol|diesel|studio',
  category: 'category|categories|department|departments|collections|sections',
  menu: 'home|homepage|about|about us|contact|contact us|help|faq|faqs|support|blog|news|careers|privacy|terms|policy|cookies|sitemap|site map|account|my|profile|settings|dashboard|cart|basket|checkout|wishlist|wish list|log out|logout|sign out|forum|community|docs|documentation|pricing|services|shop|gallery|events|press|advertise|feedback|newsletter|rss|facebook|twitter|instagram|youtube|linkedin|pinterest|next|previous|prev|overview|description|details|read more|learn more|english|deutsch|español|français|menu|navigation',
  otherLinks:
    'related|popular|trending|top|hot|recent|latest|featured|suggested|suggestions|searches|also|did you mean|try|tags|tag cloud|archives|archive|links|follow|share|meta|tools|resources|information|customer service|you are here|contents|on this page|page|pages|posted in|partners|explore|discover|nearby',
  sortField:
    'price|name|title|date|rating|top rated|popular|featured|recommended|default|latest|recent|new|top|hot|best|trending|votes|score|views|distance|discount|cheapest|fastest|updated|best sellers|best selling|top sellers|most viewed|most liked|reviews',
  sort: 'sort|sorted|sorting|order by|ordered by|sortby|orderby|arrange|rank by|sort order',
  sortKey:
    'relevance|relevancy|best match|newest|oldest|most recent|low to high|high to low|lowest first|highest first|a z|z a|popularity|most popular|bestselling|alphabetical',
  direction: 'ascending|descending|asc|desc|increasing|decreasing|reverse',
  paging:
    'go to page|jump to page|per page|page size|pagesize|perpage|number of results|max results|maximum results|results to show|at a time|lots of|hits|page number',
  display: 'display|view|output|layout|show results as|results as|show as|currency|view as',
  subscribe: 'subscribe|join|sign me up|notify me|add to cart|add to basket|buy|save|post|continue',
  partOfDay: 'morning|afternoon|evening|noon|midday|midnight|night',
  dateAlone: 'sent|created|updated|modified|issued|received|due|return|leave|leaving|arrival|outbound|inbound',
  origin: 'from|start|starting',
  listNoun:
    'type|types|category|categories|make|model|brand|location|city|state|country|region|area|services|specialty|distance|radius|department|genre|format|language|size|colour|color|bedrooms|adults|children|rooms|guests|sort by|status|condition|level|style|gender|experience|duration|transmission|fuel|industry|sector|subject|topic|cuisine|rating|priority|bathrooms|destination|colours|colors|brands|sizes',
  results: 'result|results|records|entries|items|matches|listings|rows',
}
