// The words of made-up forms, all model-written. A `|` parts the entries of a list, and a `,` the words of an entry.

const en = {
  text: 'Title|Author|Keywords|Publisher|Company|Customer|Order number|City|State|ZIP code|Reference|Job title|Subject|Email|Product name|Description|Search|Owner|Tag|Model|Street|Postcode|ISBN|Username|Location',
  amount:
    'Price|Salary|Mileage|Year|Area|Weight|Rent|Budget|Age|Score|Bedrooms|Engine size|Duration|Floor|Total|Capacity|Screen size|Stock|Carat|Points|Altitude',
  date: 'Published|Created|Date|Posted|Updated|Order date|Period|Sent|Due|Last login|Closing date|Issued|Date of birth|Registered',
  ends: 'Min,Max|From,To|from,to|Minimum,Maximum|Low,High|min.,max.|Above,Below|At least,At most|No min,No max|Lowest,Highest',
  dateEnds: 'From,To|Start,End|After,Before|Since,Until|Start date,End date|from,until|From date,To date',
  between: 'to|-|–|~|—|and|to|-',
  unit: 'km,miles|kg,lb|USD,EUR,GBP|days,weeks,months|KB,MB,GB|sq ft,m2,acres',
  sign: '$|€|£|km|kg|m²',
  facet:
    'Brand,Acme,Borel,Northwind,Contoso,Blue Ridge Outfitters,Initech,Umbra,Vega & Sons|Colour,Black,White,Red,Navy blue,Green,Multi|Format,Hardcover,Paperback,E-book,Audio CD,Large print|Job type,Full-time,Part-time,Contract,Internship,Temporary|Amenities,Free WiFi,Pool,Parking,Pets allowed,Air conditioning,Breakfast included,No smoking rooms,Near the beach|Condition,New,Open box,Used,For parts or not working,Not specified|Size,XS,S,M,L,XL,XXL|Status,Open,In progress,On hold,Closed,Not started|Rating,5 stars,4 stars and up,3 stars and up,2 stars and up|Stops,Direct,1 stop,2 or more stops|Language,English,French,German,Spanish,Japanese|Show only,Free returns,Sold items,Deals and savings,Authorised seller|Memory,4 GB,8 GB,16 GB,32 GB|Transmission,Manual,Automatic|Availability,In stock,Out of stock,Pre-order|Features,With remote,No wheels,Foldable,Adjustable height,Use outdoors,Waterproof|Category,Books,Music,Garden,Toys and games,Home,Electronics|Cabin,Economy,Business,First|Payment,Pay now,Pay at the hotel,No prepayment|Fit,Over the ear (closed back),In the ear with a hook,On the ear and folding|Department,Reception and lobby tables,Desk and table lamps,Tables for the garden|Airline,Northern Air Lines,Air Vega International,Blue Sky Express|Insurance accepted,Aetna,Cigna,Medicaid|Hospital affiliation,North campus,South campus|Sale method,Auction,Private treaty|Trip,Round trip,One way,Multi-city',
  buckets: 'Under $25,$25 to $50,$50 to $100,$100 to $200,Over $200|0 - 100,100 - 500,500 - 1000,1000+',
  figures: '1,2,3,4+|4 GB,8 GB,16 GB|2D,3D,4K,Other|1 stop,2 stops|5 stars,4 stars,3 stars',
  toggle:
    'In stock only|Include archived|Free shipping|Has photo|Posted today|Easy apply|Remote|Show sold items|On sale|Direct flights only|My dates are flexible|Hide duplicates|Open now|Verified sellers|Include nearby areas|Return to a different location|Add a hotel|Exclude drafts|Available online|Peer reviewed|Instant booking|Assigned to me|Accepting new patients|Video visits|Group similar items|Price reduced|Has reviews|Good for kids',
  pairs:
    'From,To|Origin,Destination|Leaving from,Going to|Flying from,Flying to|Pick-up location,Drop-off location|City,State|Make,Model|What,Where|Sender,Recipient|Country,City',
  trips:
    'Check-in,Check-out|Depart,Return|Arrival,Departure|Pick-up date,Drop-off date|Start,Return|Departure date,Return date',
  party:
    'Adults,Children,Infants|Rooms,Adults,Children|Beds,Baths|Guests,Rooms|Nights,Guests|Cabin bags,Checked bags|Width,Height,Depth|Radius,Postcode|Volume,Issue,Page',
  partyCaption: 'Passengers|Travellers|Who is going?',
  limit:
    'Max price|Max|Maximum|Max results|Minimum rating|Min bedrooms|Maximum distance|Up to|Posted after|Min. salary',
  time: 'Time|at|Pick-up time|Hour',
  pieces: 'Day,Month,Year|DD,MM,YYYY',
  months: 'Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec',
  names: 'First name,Last name|First,Last|Given name,Surname|Last name,First name',
  person: 'Name|Author|Passenger|Inventor|Doctor',
  code: 'Phone|Case number|Fax|Licence plate|Account',
  mode: 'contains,starts with,is exactly|All words,Any word,Exact phrase|Contains,Equals,Ends with|Exact name,Start of name|all of these,any of these,as a phrase|Keywords,Begins with',
  modeCaption: 'Match|Search mode|Match type',
  modeToggle: 'Match case|Exact match|Whole words only|Exact phrase|Use regular expression',
  compare: '=,>,<|at least,at most,equals|before,after,is|=,>=,<=,!=|greater than,less than',
  rowMode: 'is,is not|contains,does not contain,starts with,is empty|=,<,>,LIKE,IS NULL|equals,not equal',
  spanMode: 'between,>=,<=|is,between,before,after',
  fields:
    'Keyword,Title,Author,Subject,ISBN|All fields,Title,Abstract|Artist,Album,Song|Name,Email,Phone|Title,Actor,Director|Order ID,Customer name,SKU',
  columns: 'Weight,Price,Carrier,Status|id,created_at,total,owner|Priority,Assignee,Milestone',
  fieldCaption: 'Search by|Search in|Search|Find',
  barCaption: 'Filter by|Filters|More|Search|Refine|Narrow by',
  keywords: 'Enter keywords|Search the catalogue|What are you looking for?',
  inField: 'in|for',
  connector: 'AND,OR,NOT|and,or',
  sort: 'Sort by|Order by|Sort',
  sortKeys: 'Relevance,Newest,Price|Title,Author,Date|Name,Size,Modified',
  direction: 'Ascending,Descending|asc,desc',
  directionCaption: 'Direction|Order',
  pageSize: 'Per page|Show|Results per page',
  near: 'Anywhere,Within|All regions,Only in',
  any: 'Any|All|Select…|-- choose --',
  enter: 'Please enter|Type here|Select',
  more: 'Show more|See all|Clear',
  submit: 'Search|Go|Apply|Find',
}

export type SketchTopic = keyof typeof en

const zh: Record<SketchTopic, string> = {
  text: '书名|作者|关键词|出版社|公司名称|客户|订单号|城市|用户名|手机号|商品名称|标题|编号|负责人|备注|地址|關鍵字|职位',
  amount: '价格|租金|面积|月薪|里程|年份|总价|年龄|分数|楼层|库存|金额|重量|售價|排量|积分',
  date: '出版日期|创建时间|发布时间|日期|更新时间|下单时间|有效期|起止日期|登记日期|查詢期間',
  ends: '最低,最高|最小,最大|从,到|下限,上限|高于,低于|起,止',
  dateEnds: '开始,结束|开始日期,结束日期|从,至|起始,截止|开始时间,结束时间|自,至',
  between: '至|-|到|~|—|～|-',
  unit: '公里,米|元,万元|天,晚',
  sign: '元|万|㎡|￥|公里|岁',
  facet:
    '品牌,华光,远山,青禾,北辰,蓝海电器,其他|颜色,黑色,白色,红色,深蓝色|户型,一室,二室,三室,四室以上|朝向,东,南,西,北,南北|学历,大专,本科,硕士,博士|状态,待付款,已发货,已完成,已取消|设施,免费停车,游泳池,含早餐,健身房,可带宠物|文献类型,图书,期刊,学位论文,会议论文|星级,五星级,四星级,三星级,经济型|性別,男,女|语种,中文,英文,日文|特色,近地铁,精装修,随时看房,只租女生|区域,朝阳,海淀,东城,西城,丰台|支付方式,支付宝,微信,银行卡|装修情况,毛坯,简装,精装|工作经验,应届生,1-3年,3-5年|置顶,是,否|行程,单程,往返|分类,图书,音乐,家电,服装',
  buckets: '1000元以下,1000-2000元,2000-3000元,3000元以上|50以下,50-70,70-90,90-120,120以上',
  figures: '1室,2室,3室|4GB,8GB,16GB|3D,图像,视频|5星,4星,3星',
  toggle:
    '仅显示有货|包邮|货到付款|只看有图|包含已删除|促销|异地还车|仅看直飞|显示已下架|新品|可预约|是否启用|自营|携带儿童|急招|会员专享|分期付款|限时抢购|有赠品|视频看房',
  pairs: '出发城市,到达城市|从,到|出发地,目的地|取车地点,还车地点|省份,城市|品牌,车系|出发站,到达站',
  trips: '入住日期,退房日期|出发日期,返程日期|入住,离店|取车时间,还车时间|去程,回程',
  party: '成人,儿童,婴儿|房间数,成人,儿童|卷,期,页码|长度,宽度',
  partyCaption: '乘客|人数',
  limit: '最高价格|最多|上限|最低评分|最大距离|最低月薪',
  time: '时刻|时段',
  pieces: '日,月,年',
  months: '1月,2月,3月,4月,5月,6月,7月,8月,9月,10月,11月,12月',
  names: '姓,名|姓氏,名字',
  person: '姓名|作者|乘客',
  code: '电话|案号|传真|文號',
  mode: '模糊,精确|前方一致,完全匹配,任意匹配|包含,等于,开头是|模糊匹配,精确匹配|全部关键词,任一关键词',
  modeCaption: '匹配方式|检索模式',
  modeToggle: '区分大小写|精确匹配|全字匹配',
  compare: '大于,小于,等于|=,>,<|早于,晚于',
  rowMode: '等于,不等于|包含,不包含,为空|等于,大于,小于,包含',
  spanMode: '介于,大于,小于',
  fields: '题名,作者,主题,出版社|全文,标题,摘要|歌曲,歌手,专辑|用户名,姓名,编号|書名,作者,關鍵字',
  columns: '重量,价格,承运人,状态|优先级,指派给,版本',
  fieldCaption: '检索字段|搜索|查询方式|检索项',
  barCaption: '筛选|更多|搜索|查询条件|其他|快速查找',
  keywords: '请输入关键词|搜索图书|请输入检索词',
  inField: '在|中',
  connector: '并且,或者,不含|与,或,非',
  sort: '排序|排序方式|结果排序',
  sortKeys: '相关度,最新,价格|题名,作者,出版日期',
  direction: '升序,降序|递增,递减',
  directionCaption: '顺序|方向',
  pageSize: '每页显示|每页',
  near: '不限,附近|全部地区,指定地区',
  any: '不限|全部|请选择',
  enter: '请输入|请选择',
  more: '更多|展开|清除',
  submit: '搜索|查询|确定|检索',
}

/** English with its letters shifted: a language whose words no cue knows. */
const shifted = (text: string): string =>
  text.replace(/[a-z]/g, (letter) => 'ocdfughjeklmnpiqrstvawxzyb'.charAt(letter.charCodeAt(0) - 97))

const unknown = Object.fromEntries(Object.entries(en).map(([topic, text]) => [topic, shifted(text)])) as typeof en

export const WORDS = { en, zh, unknown }
export type SketchLanguage = keyof typeof WORDS
