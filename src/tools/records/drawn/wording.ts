const list = (text: string) => text.split('|')

/** What drawn pages say. `N` stands for the total, `A` and `B` for the first and last record shown, and `P` for a price. */
export const WORDING = {
  en: {
    space: ' ',
    words: list(
      'Winter|Garden|Silent|River|Modern|History|Blue|Compact|Steel|Lamp|Night|Engineer|Harbour|Guide|Export|Timeout|Classic|Road|Senior|Studio|Atlas|Wooden|Island|Report',
    ),
    people: list('Ann Weller|Tom Okafor|Mei Lin|J. R. Castillo|Priya Nair|Sam Holt|Eva Novak'),
    states: list('In stock|Used|New|Open|Hardcover|Remote|Paperback'),
    menu: list(
      'Home|Shop|About us|New arrivals|Help|Contact|Gift cards|Your account|Blog|Terms of use|Privacy policy|Careers',
    ),
    headings: list('Title|Author|Status|Date|Price'),
    otherTitles: list('Title|Name|Product|Flight|Position|Subject'),
    headlines: list('Search results|Catalogue|Find what you need|Results for “garden”|All issues'),
    counts: list(
      'N results|Showing A–B of N|N books found|Results A - B of about N|Found N matches for “garden”|Total: N|N offers|Search results (N)|A-B of N items|We found N stays|Showing A to B of N entries',
    ),
    none: list(
      'No results found.|Sorry, nothing matched your search.|We couldn’t find anything for “garden”.|No data|0 results|No books match these filters.|Your search returned no hits.|Try again with other words.',
    ),
    tips: list(
      'Check the spelling of your words.|Try fewer or more general keywords.|Remove some of the filters.|Browse the categories instead.',
    ),
    promotions: list('You may also like|Popular right now|Recently viewed|Recommended for you|Bestsellers'),
    services: list('Free delivery|Easy returns|Ask our experts|Secure payment'),
    next: list('Next|Next ›|Next page|›|»|Older|→'),
    previous: list('Previous|‹ Prev|«'),
    more: list('Load more|Show more results|More results|Show 10 more'),
    page: 'Page',
    search: 'Search',
    actions: list('Add to cart|Details|View|Book now'),
    money: list('$P|£P|€P|P €|USD P|P zł'),
    old: list('Was P|List price: P|Regular P'),
    now: list('P|P|Now P|Price: P|from P|P per night'),
    extras: list('+ P shipping|Save P|Delivery P|or P/month|4 payments of P|Free delivery over P'),
  },
  zh: {
    space: '',
    words: list(
      '春天|花园|历史|现代|数据|结构|城市|指南|经典|工程师|长江|故事|智能|台灯|研究|公告|精装|两居室|管理|系统',
    ),
    people: list('王小明|李华|张伟|陈静|刘洋|鲁迅'),
    states: list('有货|二手|全新|已完成|精装|平装'),
    menu: list('首页|全部分类|关于我们|新品上架|帮助中心|联系我们|我的订单|网站地图|隐私政策|加入我们'),
    headings: list('书名|作者|状态|日期|价格'),
    otherTitles: list('书名|名称|标题|职位|商品'),
    headlines: list('搜索结果|图书目录|信息查询|“花园”的搜索结果'),
    counts: list(
      '共N条|共 N 条记录|找到 N 个结果|第 A-B 条/总共 N 条|共找到N件商品|为您找到相关结果约N个|搜索结果（N）',
    ),
    none: list('没有找到相关结果|暂无数据|抱歉，未找到符合条件的商品。|共 0 条|查無資料|换个词再试试吧'),
    tips: list('请检查输入的文字是否有误。|请尝试更换或减少关键词。|去掉一些筛选条件。'),
    promotions: list('猜你喜欢|热门推荐|最近浏览|热销排行'),
    services: list('正品保障|七天退换|专业客服|极速配送'),
    next: list('下一页|下一页 >|下页|>|›'),
    previous: list('上一页|<'),
    more: list('加载更多|查看更多'),
    page: '页',
    search: '搜索',
    actions: list('加入购物车|查看详情|预订'),
    money: list('¥P|￥P|P元|P 万'),
    old: list('原价 P|定价：P|市场价P'),
    now: list('P|P|售价：P|P起|现价 P'),
    extras: list('运费 P|立减P|月供 P|满P包邮|P/期'),
  },
}

export type Wording = (typeof WORDING)['en']
