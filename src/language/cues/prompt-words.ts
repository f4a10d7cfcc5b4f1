/** The phrases that tell a site's words from a person's, in lower case without punctuation, separated by `|`. */
export const PROMPT_WORDS = {
  instruction:
    'enter an?|enter your|enter one|please (?:enter|type|select|choose|input)|type (?:an?|your|here|in)|select (?:an?|your)|choose (?:an?|your)|start typing|search (?:by|this|our)|click (?:here|to)|what are you (?:looking|searching) for$|where are you going$|where to$|' +
    '请输入|請輸入|请填写|請填寫|请选择|請選擇|请在此|請在此|请您|在此输入|在此輸入|点击选择|在(?:当前)?(?:结果|結果)中|' +
    'bitte (?:geben|wählen)|saisissez|entrez|introduzca|escriba|digite|inserisci|wpisz|введите',
  removal: 'remove|delete|deselect|unselect|删除|刪除|移除|关闭此标签',
  history:
    'recent(?:ly)? (?:search|quer)|search history|previous search|saved search|last search|最近搜|历史记录|歷史記錄|搜索历史|搜尋紀錄',
  beforeQuery:
    '(?:results?|matches|hits|found|searched|searching|search|alerts?|looking) (?:for|on|about)|(?:current|your) search|results|within|refine|narrow|you mean|matching|containing|related to|more like|instead of|(?:miles?|km) (?:from|of)|near|email me|关于|關於|有关|有關|是不是要找|结果|結果',
  afterQuery: '(?:search )?results(?! per)|的?(?:搜索|搜尋|检索|檢索|查询|查詢)?(?:结果|結果)|的?相关|的?相關|附近',
  results:
    'search results?|(?:results?|matches|hits|searched|search) for|^results$|(?:\\d+|no) (?:results?|matches|hits)|(?:搜索|搜尋|检索|檢索|查询|查詢|筛选|条|個|个) ?(?:结果|結果)|的(?:结果|結果)|検索結果|검색 ?결과|suchergebnis|ergebnisse für|résultats? (?:de|pour)|resultados? (?:de|para)|risultati (?:di|per|della)|zoekresultaten|wyniki (?:wyszukiwania|dla)|результаты поиска|ผลการค',
}

/** Single words of addresses and field names, separated by spaces. */
export const CODE_WORDS = {
  /** What sites call their pages. */
  route:
    'index default home main advanced adv simple basic quick results result list listing form page new special api app cgi bin en zh cn tw de fr es it ja us uk gb www html htm issues posts users people cars flights hotels homes asc desc date relevance 高级 结果',
  /** The parameters that choose a page. */
  routeName:
    'p page page_id pageid pid id action act a c m do op view mode tab mod module controller route r option task type section func fuseaction cat fid itemid post_type',
  /** The last word of a parameter that holds a query. */
  queryName:
    'q oq oldq query wd kw odkw keyword keywords words searchterm searchterms searchtext searchstring searchword',
  /** The steps of a path after which a query comes, and a person or a token. */
  beforeQuery: 's q k so sousuo query result results tag tags keyword keywords term',
  beforePerson: 'u user users member members profile reset verify confirm activate invite session',
  secretName:
    'secret password passwd pwd hmac jwt cfid otp crumb session sess sid sig signature hash key auth ticket state fp',
  personalName:
    'u user usr yhm uid userid username uname login nick nickname member memberid customer customerid cust account acct owner visitor device patient student employee openid firstname lastname surname fullname realname email mail phone tel telephone msisdn dob birth birthday birthdate ssn ip ipaddress loc ll lat latitude lng lon long longitude latlng latlon geo coord coords coordinates gps zip zipcode postcode postal address',
}
