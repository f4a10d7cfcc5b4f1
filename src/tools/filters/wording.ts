/** What made-up pages say. Each entry is a caption, a colon, and items separated by `|`. Model-written. */
export interface FilterTexts {
  all: string[]
  more: string
  panel: string[]
  sortCaptions: string[]
  facets: string[]
  sorts: string[]
  pageSize: string
  /** A site's navigation, without captions. */
  menus: string[]
  /** Captioned lists that narrow nothing. */
  others: string[]
  /** Rows of buttons that act. */
  acts: string[]
  record: string
}

const lines = (text: string): string[] =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim())

const en: FilterTexts = {
  all: ['All', 'Any', 'All', 'Show all'],
  more: 'Show more',
  panel: ['Filters', 'Refine results', 'Narrow your search', 'Shop by'],
  sortCaptions: ['Sort by', 'Sort', 'Order by', 'Order'],
  facets: lines(`
    Brand:Acme|Borel|Corvo|Dunmore|Elkin|Fairway|Gant
    Price:Under $25|$25 to $50|$50 to $100|Over $100
    Colour:Black|Navy|Olive|Red|Sand
    Size:XS|S|M|L|XL
    Shoe size:6|7|8|9|10|11
    Customer rating:4 stars & up|3 stars & up|2 stars & up
    Date posted:Past 24 hours|Past week|Past month
    Job type:Full-time|Part-time|Temporary|Apprenticeship
    Grape:Merlot|Malbec|Riesling|Syrah|Tempranillo
    Resource type:Journal article|Thesis|Dataset|Conference paper
    Publication year:2024|2023|2022|2021|2020
    Bedrooms:Studio|1|2|3|4+
    Organisation:Ministry of Health|Office for Statistics|Environment Agency
    Mount:Ceiling|Wall|Floor standing
    Status:Open|In review|Resolved
    By owner:alice|bob|carol
    Verified:Yes|No
    Screen:11 - 13 in|14 - 15 in|16 in and up
    Roast:Light|Medium|Dark
    Court:Supreme Court|Court of Appeal|High Court
    Departure:Morning|Afternoon|Evening
    Licence:MIT|Apache-2.0|GPL-3.0
    Category:Tents|Sleeping bags|Stoves|Backpacks
    Sunlight:Full sun|Partial shade|Shade
    Access:Open access|Subscribers|On request`),
  sorts: lines(`
    Relevance|Newest|Price|Rating
    Best match|Price: low to high|Price: high to low
    Popular|Latest|Top rated
    Name|Date|Size
    Recommended|Cheapest|Fastest
    Newest|Active|Votes|Unanswered`),
  pageSize: 'Per page:12|24|48',
  menus: lines(`
    Home|Shop|Blog|About us|Contact
    Women|Men|Kids|Brands|Sale
    Buy|Rent|Sell|Agents|Mortgages
    Flights|Hotels|Cars|Deals
    Code|Issues|Pull requests|Wiki
    Sign in|Register|Help
    Research|Teaching|Collections|Visit
    Description|Specifications|Reviews
    Web|Images|Videos|Maps
    EN|DE|FR
    Dashboard|Orders|Customers|Reports`),
  others: lines(`
    Related searches:cheap tents|tents for two|winter tents uk
    Popular tags:design|travel|food|summer|ideas
    Recent posts:Ten tips for a lighter pack|Why we moved to Leeds|A week on the coast path
    Archives:March 2024|February 2024|January 2024
    Customer care:Delivery|Returns|Track an order|Gift cards
    My account:Orders|Addresses|Saved items
    Follow us:Facebook|Instagram|YouTube
    Getting started:Installation|Configuration|First steps
    Top destinations:Paris|Rome|Lisbon|Prague
    Company:Our story|Investors|Jobs
    Quick links:Opening hours|Find a branch|Renew a loan
    Guides:Choosing a tent|Caring for down|Packing lists
    Administration:Users|Groups|Permissions
    Trending:air fryer|lego|headphones`),
  acts: [
    'Edit|Copy|Delete',
    'Search|Reset',
    'New|Import|Export',
    'Add to cart|Compare',
    'Grid|List|Map',
    'Print|Share|Cite',
  ],
  record:
    'A light two-person tent for three seasons, with a porch and room for all the luggage that a long weekend needs',
}

const zh: FilterTexts = {
  all: ['全部', '不限', '不限', '所有'],
  more: '更多',
  panel: ['筛选条件', '商品筛选', '缩小范围'],
  sortCaptions: ['排序', '排序方式'],
  facets: lines(`
    品牌:华为|小米|联想|海尔|美的|格力
    价格:0-99元|100-299元|300-599元|600元以上
    区域:海淀|朝阳|丰台|通州|昌平|大兴
    户型:一室|二室|三室|四室
    工作经验:应届生|1-3年|3-5年|5年以上
    学历要求:大专|本科|硕士|博士
    融资阶段:天使轮|A轮|B轮|已上市
    方向:前端开发|后端开发|移动开发|云计算
    难度:入门|初级|中级|高级
    类型:喜剧|爱情|动作|科幻|悬疑
    年份:2024|2023|2022|2021
    能效:一级|二级|三级
    香型:浓香|酱香|清香
    文献类型:图书|期刊|学位论文
    进度:连载|完本
    字數:30萬以下|30-50萬|50-100萬
    館藏地:總館|東區分館|兒童館
    座位:2座|5座|7座
    医院等级:三甲|三乙|二甲
    所属类目:帐篷|睡袋|炉具|背包
    处理器:酷睿i5|酷睿i7|锐龙5
    发布日期:今天|三天内|一周内`),
  sorts: lines(`
    综合|销量|价格|新品
    默认排序|最新发布|总价|面积
    最新|最热
    按时间|按人气|按评分
    推荐|好评优先|距离最近`),
  pageSize: '每页显示:20|50|100',
  menus: lines(`
    首页|商城|资讯|关于我们
    二手房|新房|租房|小区|经纪人
    机票|酒店|火车票|门票
    登录|注册|我的订单|帮助
    女装|男装|家电|美妆|母婴
    电影|电视剧|综艺|动漫
    商品详情|规格参数|用户评价
    用户管理|角色管理|操作日志`),
  others: lines(`
    热门搜索:羽绒服|手机|空调|零食
    相关搜索:帐篷 户外|帐篷 双人|帐篷 防雨
    友情链接:新华网|人民网|中国日报
    购物指南:购物流程|会员介绍|常见问题
    配送方式:上门自提|配送范围|运费标准
    热门城市:北京|上海|广州|深圳
    最新文章:冬季露营的十个建议|如何挑选合适的睡袋|周末去哪里徒步
    家用电器:电视|冰箱|洗衣机
    读者服务:借阅规则|开放时间|馆际互借
    分享到:微信|微博|QQ空间
    支付方式:货到付款|在线支付|分期付款`),
  acts: ['编辑|查看|删除', '查询|重置', '新增|导入|导出', '加入购物车|对比', '大图|列表'],
  record:
    '三季轻量双人帐篷，带门厅，防雨透气，搭建方便，适合周末露营和长途徒步，全国包邮，七天无理由退换，赠送地钉和收纳袋，库存有限，先到先得，欢迎选购',
}

/** A language whose words no cue knows, so that the markup and the layout must tell. */
const fi: FilterTexts = {
  all: ['Kaikki'],
  more: 'Lisää',
  panel: ['Rajaa hakua'],
  sortCaptions: [],
  facets: lines(`
    Merkki:Fiskars|Iittala|Halti|Suunto
    Hinta:0 - 50 €|50 - 100 €|100 - 200 €
    Väri:Musta|Sininen|Punainen
    Aineisto:Kirja|Lehti|Kartta|Nuotti
    Alue:Uusimaa|Lappi|Pirkanmaa
    Kunto:Uusi|Käytetty`),
  sorts: [],
  pageSize: '',
  menus: ['Etusivu|Tuotteet|Myymälät|Yhteystiedot', 'Naiset|Miehet|Lapset'],
  others: ['Asiakaspalvelu:Toimitus|Palautus|Maksutavat', 'Yritys:Tarina|Työpaikat|Medialle'],
  acts: ['Muokkaa|Poista'],
  record:
    'Kevyt kahden hengen teltta kolmelle vuodenajalle, jossa on eteinen ja tilaa kaikille pitkän viikonlopun tavaroille',
}

export const WORDINGS = { en, zh, fi }
