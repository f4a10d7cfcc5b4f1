/**
 * One line a measure. Each unit is its symbol, its size in the line's first unit, and its other names. Units that no
 * factor joins, or whose factor depends on the country, have lines of their own.
 */
export const UNIT_NAMES = `km:1:kms,kilometer,kilometers,kilometre,kilometres,公里,千米|m:0.001:meter,meters,metre,metres,米,公尺|cm:1e-5:centimeter,centimeters,centimetre,centimetres,厘米,公分|mm:1e-6:millimeter,millimeters,millimetre,millimetres,毫米|mi:1.609344:mile,miles,英里|yd:0.0009144:yard,yards|ft:0.0003048:foot,feet,英尺|in:0.0000254:inch,inches,英寸,吋
m2:1:sqm,sq m,sq. m,qm,square meters,square metres,平方米,平米,平方公尺|km2:1e6:sq km,平方公里,平方千米|cm2:1e-4:平方厘米|ft2:0.09290304:sqft,sq ft,sq. ft,sq.ft,square feet,平方英尺|acre:4046.8564224:acres,英亩|ha:1e4:hectare,hectares,公顷|亩:666.66666666667:畝|坪:3.3057851239669
L:1:liter,liters,litre,litres,升,公升|mL:0.001:cc,cm3,ccm,milliliters,millilitres,毫升|cL:0.01|m3:1000:cbm,cubic meters,cubic metres,立方米|ft3:28.316846592:cu ft,cubic feet
gal:1:gallon,gallons,加仑
fl oz:1
kg:1:kgs,kilo,kilos,kilogram,kilograms,公斤,千克|g:0.001:gram,grams,gramm,克|mg:1e-6:milligram,milligrams,毫克|t:1000:tonne,tonnes,吨,噸|lb:0.45359237:lbs,pound,pounds,磅|oz:0.028349523125:ounce,ounces,盎司|斤:0.5
ton:1:tons
s:1:sec,secs,second,seconds,秒|ms:0.001:milliseconds,毫秒|min:60:mins,minute,minutes,分钟,分鐘|h:3600:hr,hrs,hour,hours,小时,小時,个小时,個小時|day:86400:days,天|week:604800:weeks,周,週,星期,个星期
month:1:months,个月,個月|year:12:years,yr,yrs,年
km/h:1:kph,kmh,公里/小时,千米/小时|mph:1.609344|m/s:3.6:米/秒|kn:1.852:knot,knots
kW:1:kilowatt,kilowatts,千瓦|W:0.001:watt,watts,瓦|hp:0.74569987158227:bhp,horsepower|PS:0.73549875:马力,馬力
kWh:1:千瓦时|Wh:0.001
mAh:1:毫安时|Ah:1000
Hz:1|kHz:1e3|MHz:1e6|GHz:1e9
kB:1:kilobytes|MB:1e3:megabytes|GB:1e6:gigabytes|TB:1e9:terabytes|KiB:1.024|MiB:1048.576|GiB:1073741.824
kcal:1:calories,千卡,大卡|kJ:0.23900573613767:千焦
°C:1:celsius,摄氏度
°F:1:fahrenheit,华氏度
%:1:percent`

/** Unit names that are as often something else in a label: "Year", "Second author", "Min". */
export const EVERYDAY_UNIT_NAMES =
  'year month week day hour minute second foot yard pound pounds meter metre kilo min 星期 马力 馬力'

/** Beside one of these, a bare "min" is minutes and no minimum. */
export const DURATION_WORDS = /time|duration|length|dauer|时长|时间|片长/i
