/** A caption with its options, separated by `|`. */
export type Menu = [caption: string, ...options: string[]]

const menus = (lines: string): Menu[] =>
  lines
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.split('|') as Menu)

/** The words of the made pages. Many are in no list of cues, as on a real site. */
export const WORDS = {
  en: {
    any: 'All',
    choose: 'Please select',
    search: 'Search',
    keywords: 'Keywords',
    record: 'Walnut side table with two drawers',
    facets: menus(`Brand|Acme|Borel|Corvo|Dunlin
      Colour|Black|Ivory|Red|Teal
      Price|Under $25|$25 - $50|$50 - $100
      Date posted|Past 24 hours|Past week|Past month
      Experience level|Entry|Associate|Director
      Status|Open|Closed|Draft
      Home type|House|Flat|Bungalow
      Occasion|Wedding|Office|Weekend
      Grape|Merlot|Riesling|Syrah
      Court|Supreme|Appeals|District
      Team|Design|Legal|Sales
      Language|Go|Python|Rust
      Category|Lamps|Rugs|Sofas`),
    sorts: menus(`Sort by|Best match|Newest|Price: low to high
      Sort|Featured|Top rated|Name
      Order by|Relevance|Date|Title
      Per page|12|24|48`),
    pickers: menus(`Travellers|1 adult
      Guests|2 adults, 1 room
      Check-in|Add dates
      Check-out|Fri, 12 Mar
      Departure|14/03/2031
      Destination|Lisbon
      Cabin class|Economy`),
    sliders: ['Price', 'Price range', 'Distance', 'Screen size', 'Budget'],
    sections: menus(`Products|Analytics|Billing|Connect
      Brands|Acme|Borel|Corvo
      Women|Dresses|Shoes|Bags
      Company|About us|Careers|Press
      Flights|Cheap flights|Flight status|Airlines
      Resources|Guides|Webinars|Blog
      Locations|Leeds|York|Bath`),
    personal: menus(`mlopez|Profile|Settings|Sign out
      My account|Orders|Wish list
      English|English|Deutsch|Français
      Language|English|Español|Italiano
      USD|USD|EUR|GBP
      Theme|Light|Dark|System`),
    acts: menus(`Actions|Edit|Duplicate|Delete
      Export|CSV|Excel|PDF
      Share|Facebook|Email|Copy link
      More|Report|Print
      New|Folder|Document
      Columns|Name|Owner|Size`),
    folds: ['Shipping and returns', 'How do I change my date?', 'Description', 'Size guide', 'Table of contents'],
    fields: ['Full name', 'Email', 'Country'],
  },
  zh: {
    any: '全部',
    choose: '请选择',
    search: '查询',
    keywords: '关键词',
    record: '北欧实木双抽屉床头柜',
    facets: menus(`品牌|华为|小米|荣耀
      价格|100元以下|100-300元|300元以上
      工作经验|应届生|1-3年|3-5年
      融资阶段|天使轮|A轮|已上市
      订单状态|待付款|已发货|已完成
      场合|通勤|婚礼|运动
      区域|浦东|徐汇|静安
      所属部门|研发部|市场部|财务部
      香型|酱香|浓香|清香
      发布时间|今天|三天内|一周内`),
    sorts: menus(`排序|综合排序|销量|价格从低到高
      排序方式|相关度|最新|最热
      每页|10条|20条|50条`),
    pickers: menus(`入住|12月3日
      离店|12月5日 周四
      出发日期|2031-03-14
      房间及住客|1间，2成人
      出发城市|成都
      乘客人数|1成人`),
    sliders: ['价格', '价格区间', '距离', '面积'],
    sections: menus(`产品|云服务器|数据库|存储
      酒店|国内酒店|海外酒店|民宿
      关于我们|公司简介|联系我们
      品牌馆|华为|小米|荣耀
      网站导航|特色主题|行业频道
      客户服务|帮助中心|售后服务`),
    personal: menus(`王小明|个人中心|设置|退出登录
      我的订单|待付款|待收货
      简体中文|简体中文|繁體中文|English`),
    acts: menus(`操作|编辑|复制|删除
      批量操作|导出|删除
      更多|举报|打印
      分享|微信|微博`),
    folds: ['退换货说明', '如何修改日期？', '商品介绍', '目录'],
    fields: ['姓名', '邮箱', '所在地区'],
  },
}
