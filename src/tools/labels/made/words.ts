/** The texts of made pages in one language. `%` stands for a field's label, and `#` for a number. */
export interface LabelTexts {
  boxes: string[]
  /** A label, and then the options. */
  lists: string[][]
  /** A label, and the unit of its ready-made ranges. */
  ranges: [string, string][]
  ends: [string, string][]
  switches: string[]
  /** Prompts that name the field, and those that do not. */
  asks: string[]
  bareAsks: string[]
  offers: string[]
  bareOffers: string[]
  helps: string[]
  searches: string[]
  popular: string[]
  sites: string[]
  menus: string[]
  titles: string[]
  filters: string[]
  counts: string[]
  sorts: string[]
  orders: string[]
  asides: string[]
  buttons: string[]
}

const list = (texts: string): string[] => texts.split('|')
const lists = (texts: string): string[][] => texts.split('; ').map(list)

const en: LabelTexts = {
  boxes: list(
    'Keyword|Author|Where|City or postcode|Reference|Order number|Customer|Company|Assignee|Tag|Owner|Course|Leaving from|Going to|Ingredient|Skills|Part number|Venue',
  ),
  lists: lists(
    'Brand|Acme|Borel|Corvo|Dunmore; Status|Open|Closed|Pending; Colour|Red|Blue|Sand|Olive; Cuisine|Thai|Italian|Greek; Level|Beginner|Intermediate|Expert; Property type|Flat|House|Barn; Fuel|Petrol|Diesel|Electric; Memory|4 GB|8 GB|16 GB; Amenities|Pool|Parking|Pets allowed; Contract|Permanent|Temporary|Internship; Bedrooms|1|2|3|4; Licence|MIT|Apache|GPL; Availability|In stock|Ships in a week; Department|Sales|Legal|Research',
  ),
  ranges: [
    ['Price', ' USD'],
    ['Area', ' m²'],
    ['Mileage', ' km'],
    ['Budget', ' €'],
  ],
  ends: [
    ['Min', 'Max'],
    ['From', 'To'],
  ],
  switches: list('In stock only|Free delivery|Remote|Include archived|On sale'),
  asks: list('%|%|Enter %|Search by %|%...'),
  bareAsks: list('Please enter|Type here|Start typing…|e.g. Smith|Any|Enter a value'),
  offers: list('%|%|Select %|Any %|Choose a %|-- % --'),
  bareOffers: list('All|Any|Please select|Select…|-- Choose --|'),
  helps: list(
    'Separate several values with a comma|As printed on the invoice|Leave empty to see all|Part of the name is enough|We match whole words|Name of the person in charge',
  ),
  searches: list(
    'Search|Search products|Search for shoes, brands and more|What are you looking for?|Find a course|Type to filter|Search in these results|City, address or ZIP|Title, author or keyword',
  ),
  popular: list('Popular searches:|Trending:|Top searches'),
  sites: list('Northwind|Lumo|Fernway Market|Atlas & Co|Kite'),
  menus: list('Home|Shop|Deals|About us|Contact|Blog|Help|Rent|Sign in|New in'),
  titles: list(
    'Find your next home|Running shoes|Orders|Explore 4,200 courses|Our locations|Book a table tonight|All projects|Garden furniture',
  ),
  filters: list('Filters|Refine your search|Filter by|Narrow results|Shop by'),
  counts: list(
    '# results|Showing 1–12 of # items|# products found|We found # jobs|Page 1 of #|# homes for sale|Total: #',
  ),
  sorts: list('Sort by|Sort|Order by|Sort by:'),
  orders: list('Relevance|Newest first|Price: low to high|Most popular|Top rated'),
  asides: list('Clear|Reset|Show more|See all|Clear all'),
  buttons: list('Search|Apply|Go|Find'),
}

const zh: LabelTexts = {
  boxes: list(
    '关键词|作者|订单编号|客户名称|手机号码|负责人|小区名称|出发城市|到达城市|课程名称|商家|車牌號碼|書名|標籤',
  ),
  lists: lists(
    '品牌|华星|百川|远山|青禾; 状态|待处理|已完成|已关闭; 颜色|红色|蓝色|米白; 户型|一室|两室|三室; 学历|大专|本科|硕士; 朝向|朝东|朝南|南北; 变速箱|手动|自动; 內存|4GB|8GB|16GB; 設施|泳池|停車場|早餐; 所属部门|销售部|法务部|研发部; 语种|中文|英文|日文',
  ),
  ranges: [
    ['价格', '元'],
    ['面积', '平'],
    ['售价', '万'],
    ['里程', '万公里'],
    ['月薪', '元'],
  ],
  ends: [
    ['最低', '最高'],
    ['起', '止'],
  ],
  switches: list('仅显示有货|包邮|货到付款|含已归档|近地铁'),
  asks: list('%|请输入%|输入%|請輸入%'),
  bareAsks: list('请输入|请输入内容|例如：张三|請輸入|选填'),
  offers: list('%|请选择%|全部%|选择%|%不限|--%--'),
  bareOffers: list('全部|不限|请选择|請選擇|--请选择--|'),
  helps: list('多个值请用逗号分隔|支持模糊查询|不填则显示全部|与发票上的一致|最多可填写二十个字'),
  searches: list(
    '搜索|搜索商品|请输入关键字|在当前结果中搜索|输入小区或地铁站开始找房|找课程、找老师|書名、作者或關鍵字',
  ),
  popular: list('热门搜索：|热搜|大家都在搜：'),
  sites: list('北辰商城|乐居网|青禾|远山书店'),
  menus: list('首页|商城|优惠|关于我们|二手房|租房|帮助中心|登录|新品'),
  titles: list('找到理想的家|运动鞋|订单列表|用户管理|全部课程|館藏目錄'),
  filters: list('筛选|筛选条件|商品筛选|縮小範圍'),
  counts: list('共#件商品|共找到 # 套房源|#条结果|共 # 筆資料|1/#|为您找到#个职位'),
  sorts: list('排序|排序方式|排序：'),
  orders: list('默认排序|最新发布|价格从低到高|销量优先|评分最高'),
  asides: list('清空|重置|更多|展开|多选'),
  buttons: list('搜索|查询|确定'),
}

/** English with its letters swapped, which stands for every language whose cues we lack. */
const unknown: LabelTexts = JSON.parse(JSON.stringify(en), (_, value) =>
  typeof value === 'string'
    ? value.replace(/[aeiostn]/g, (letter) => 'ouaezkl'.charAt('aeiostn'.indexOf(letter)))
    : value,
)

export const LANGUAGES = [en, en, zh, zh, unknown]
