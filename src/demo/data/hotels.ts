import { type Catalogue, rowsOf } from '../site.ts'

export const hotels: Catalogue = {
  domain: 'hotels',
  heading: 'Hotels|酒店',
  columns: {
    name: 'Hotel|酒店',
    city: 'City|城市',
    stars: 'Stars|星级',
    amenities: 'Amenities|设施',
    days: 'Arrivals|可入住',
    guests: 'Sleeps|可住人数',
    price: 'Per night|每晚',
  },
  rows: rowsOf(
    ['name', 'city', 'stars', 'amenities', 'days', 'guests', 'rooms', 'price'],
    `
The Copper Wren|铜鹪鹩酒店; London|伦敦; 4; Wi-Fi, Breakfast|无线网络、早餐; Daily|每天; 2; 4; 180
Fogbank Lodge|雾岸旅舍; London|伦敦; 2; Wi-Fi|无线网络; Mo Tu We Th|周一至四; 4; 2; 65
Marlowe Quay Grand|马洛码头大酒店; London|伦敦; 5; Wi-Fi, Pool, Parking|无线网络、游泳池、停车场; Daily|每天; 4; 3; 420
Lantern Hutong Inn|灯笼胡同客栈; Beijing|北京; 3; Wi-Fi, Breakfast|无线网络、早餐; Daily|每天; 3; 2; 55
Nine Cypress Palace|九柏宫饭店; Beijing|北京; 5; Pool, Breakfast, Parking|游泳池、早餐、停车场; Fr Sa Su|周五至日; 4; 4; 260
Drum Lane Rooms|鼓巷公寓; Beijing|北京; 2; Wi-Fi|无线网络; Daily|每天; 2; 1; 30
Riverglass Tower|江璃大厦酒店; Shanghai|上海; 5; Wi-Fi, Pool|无线网络、游泳池; Daily|每天; 2; 4; 310
Plane Tree House|梧桐小筑; Shanghai|上海; 3; Breakfast, Parking|早餐、停车场; Mo Tu We Th|周一至四; 5; 3; 80
Maison Alouette Bleue|蓝云雀之家; Paris|巴黎; 4; Wi-Fi, Breakfast|无线网络、早餐; Daily|每天; 3; 2; 195
Petit Quinconce|小梅花旅馆; Paris|巴黎; 3; Wi-Fi|无线网络; Fr Sa Su|周五至日; 2; 1; 95
Paper Crane Stay|纸鹤宿; Tokyo|东京; 3; Wi-Fi, Breakfast|无线网络、早餐; Daily|每天; 2; 3; 110
The Gannet Midtown|塘鹅中城酒店; New York|纽约; 4; Wi-Fi, Pool, Parking|无线网络、游泳池、停车场; Daily|每天; 4; 4; 275`,
  ),
}
