/**
 * What result pages say, in lower case and parted by `|`. A `*` stands for the rest of a word, and a `~` for up to
 * three words. Each entry has English, then Chinese, then other languages.
 */
export const RESULT_WORDS = {
  /** What a count counts. */
  results: [
    'result*|match*|hit|hits|item*|product*|record*|entry|entries|listing*|row|rows|document*|article*|offer*|ads|job*|book*|title*|posts|threads|topics|issues|location*|properties|homes|hotels|flights|cars|vehicles|auctions|lots|found',
    '条|條|个|個|件|套|项|項|筆|笔|篇|家|本|部|辆|结果|結果',
    'ergebnis*|treffer|artikel*|anzeigen|angebote|produ*|résultat*|annonces|risultati|registros|itens|artículos|wynik*|результат*|товар*|건',
  ],
  /** Before the count of all. */
  total: [
    'of|total|found|about|returned|matched|approximately|over',
    '共|共有|共计|总计|總計|总数|找到|约|約|到|全',
    'von|insgesamt|sur|de|di|van|av|af|z|из|найдено|ungefähr|environ',
  ],
  showing: ['showing|displaying|viewing|search*|found', '显示|顯示|搜索|查询|搜尋|找到', 'mostrando|gefunden|suche'],
  page: ['page|pages', '页|頁', 'seite|seiten|página*|pagina*|страниц*|ページ'],
  /** Beside a number that is not the count of all. */
  otherCount: [
    'per|top|first|next|previous|last|show|view|selected|cart|basket|bag|review*|comment*|rating*|star*|seconds|days|miles|km|compare|copyright',
    '每页|每頁|条/页|购物车|購物車|已选|已選|评论|评价|秒',
    'pro seite|par page|por página|warenkorb|panier',
  ],
  none: [
    'no data|no ~ to display|no ~ to show|nothing ~ found|nothing match*|nothing to show|nothing to display|nothing here|not match any|not find any*|not return any|t find any*|t match any|t return any|couldn t find|could not find|unable to find|t any ~ match*|found no|returned no|yielded no',
    '没有找到|沒有找到|未找到|找不到|没有搜索到|未搜索到|未查询到|没有查到|没有相关|沒有相關|没有符合|沒有符合|没有匹配|没有结果|没有数据|没有记录|无结果|無結果|无匹配|无相关|无符合|无数据|無資料|查無|查无|暂无数据|暂无相关|暂无结果|暂无记录|暂无内容|暂无商品|搜不到',
    'keine ~ gefunden|nichts gefunden|aucun* ~ trouvé*|sin resultados|no se ~ encontr*|no hay resultados|brak wyników|ничего не|не найден*|見つかりません|결과가 없',
  ],
  /** Before what a count counts, these say none too. */
  zero: ['no|0|zero', '共 0|共0|找到 0|找到0', 'keine|aucun*|ningún|nenhum*|nessun*|geen'],
  /** What else may be empty. */
  basket: [
    'cart|basket|bag|wishlist|review*|comment*|notification*|image*|photo*|recently|saved',
    '购物车|購物車|评论|评价',
    'warenkorb|panier',
  ],
  /** Heads a list that is not the results. */
  promotion: [
    'related|recommend*|popular|recently|similar|trending|featured|bestsell*|best sell*|also like|may like|might like|also viewed|also bought|sponsored|suggest*|tips',
    '推荐|推薦|热门|熱門|猜你|相关搜索|最近浏览|热销|排行|广告|建议',
    'empfehl*|ähnliche|beliebte',
  ],
  next: [
    'next|older',
    '下一页|下一頁|下页|下頁|后页|後頁|后一页',
    'weiter|nächste*|suivant*|siguiente*|próxim*|seguinte|successiv*|avanti|volgende|nästa|neste|næste|następn*|další|след*|далее|дальше|вперед|вперёд|次へ|次の|次ページ|다음|التالي|sonraki|επόμεν*',
  ],
  previous: [
    'prev*|back|newer|first|last|end|slide|month|image|photo|step',
    '上一|上页|首页|末页|尾页|末頁|最后',
    'zurück|letzte*|précédent*|dernier*|anterior|últim*|vorige|laatste',
  ],
  more: [
    'load ~ more|show ~ more|view ~ more|more results|more items|more products|load next',
    '加载更多|載入更多|显示更多|顯示更多|查看更多|更多结果',
    'mehr laden|mehr anzeigen|weitere ergebnisse|voir plus|afficher plus|cargar más|ver más|ver mais|carregar mais|toon meer|meer laden|показать ещ*|もっと見る|더보기',
  ],
  /** What a button of a record says. */
  action: [
    'read more|learn more|more info*|details|view|download|add to|buy|compare|quick view|select|edit|delete|directions|share|save|pdf',
    '详情|詳情|查看|下载|下載|购买|購買|加入|收藏|对比|编辑|删除',
    'mehr|télécharger|descargar|comprar',
  ],
  title: [
    'title|name|subject|product|item|summary|description|topic',
    '标题|標題|名称|名稱|书名|題名|题名|题目|商品',
    'titel|titre|nom|título|nombre',
  ],
  price: [
    'price*|cost|fare|rent|current bid|now|sale|only|from',
    '价|價|售|租金',
    'preis|*miete|prix|precio|preço|prezzo|prijs|por|цена|価格',
  ],
  oldPrice: [
    'was|list|rrp|msrp|reg|regular*|orig*|old|retail|compare|previous*|value|before',
    '原价|原價|定价|定價|市场价|市場價|吊牌价|参考价|划线价',
    'uvp|avp|statt|antes|de|avant|van|参考価格',
  ],
  /** Before or after an amount that is not the price. */
  extra: [
    'shipping|delivery|postage|save|saving*|off|discount|coupon|deposit|fee|fees|tax|over|spend|rebate|cashback|credit|instal*ment*|payments',
    '运费|運費|邮费|配送|省|减|減|满|滿|券|押金|定金|首付|月供|分期|单价|單價|税',
    'versand*|sparen|livraison|envío|frete|juros|cuotas|送料',
  ],
  /** After an amount that is a rate. */
  rate: [
    '/mo*|/ mo*|per month|a month|/kg|/ kg|/l|/ l|/100|/ 100|/ 1|/oz|/lb|/m²|/ m²|/sq*|/count',
    '/月|/平|/㎡|/期|期',
  ],
}

/** The concepts that a column can be named for, each with the words of the markup that give it. */
export const COLUMN_NAMES = {
  Author: 'author authors byline creator writer',
  Brand: 'brand manufacturer vendor',
  Publisher: 'publisher',
  Company: 'company employer',
  Seller: 'seller merchant',
  Location: 'location city',
  Address: 'address',
  Phone: 'phone tel telephone',
  Date: 'date time published posted',
  Year: 'year',
  Rating: 'rating stars',
  Reviews: 'reviews',
  Category: 'category genre',
  Tags: 'tags tag',
  Format: 'format binding',
  Condition: 'condition',
  Status: 'status',
  Availability: 'availability stock',
  Shipping: 'shipping delivery',
  Salary: 'salary',
  Mileage: 'mileage',
  Airline: 'airline carrier',
  Duration: 'duration',
  Stops: 'stops',
  ISBN: 'isbn',
  SKU: 'sku',
  Description: 'description desc summary snippet excerpt abstract',
}
