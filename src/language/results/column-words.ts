/** The concepts that a column can be named for, each with the words of the markup that give it. */
export const COLUMN_NAMES = {
  Author: 'author authors byline creator writer poster username',
  Brand: 'brand brands manufacturer vendor',
  Publisher: 'publisher',
  Company: 'company companies employer',
  Seller: 'seller merchant',
  Location: 'location city',
  Address: 'address',
  Phone: 'phone tel telephone',
  Date: 'date time published posted',
  Year: 'year',
  Rating: 'rating stars',
  Reviews: 'reviews',
  Category: 'category categories genre',
  Tags: 'tags tag labels',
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
  Website: 'url domain cite',
}

/** Words that stand before a value without a colon, by the concept that they give it. Some give none. */
export const LEAD_INS = {
  Author: 'by|posted by|written by|由|作者',
  Seller: 'sold by|ships from',
  Category: 'in|posted in|filed under|categorized as|categorised as|分类于|分類於',
  Updated: 'updated|updated on|last updated|更新于|更新於',
  '': 'on|at|opened|created|posted|posted on|published|published on|于|於|创建|發表於|发表于|发布于',
}

/** Values that tell their concept by themselves. */
export const COLUMN_VALUES = {
  Format: 'paperback|hardcover|hardback|e-?book|audiobook|dvd|blu-ray|vinyl|平装|精装|电子书',
  Condition: 'brand new|used|like new|pre-owned|refurbished|全新|二手',
  Availability: 'in stock|out of stock|sold out|pre-?order|有货|现货|缺货|无货',
  Employment: 'full[- ]time|part[- ]time|contract|freelance|internship|temporary|全职|兼职|实习',
  Stops: 'direct|non-?stop|\\d stops?|直飞|经停',
}
