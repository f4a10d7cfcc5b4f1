import { type Catalogue, rowsOf } from '../site.ts'

export const flights: Catalogue = {
  domain: 'airfare',
  heading: 'Flights|机票',
  columns: {
    from: 'From|出发城市',
    to: 'To|到达城市',
    airline: 'Airline|航空公司',
    days: 'Days|班期',
    cabin: 'Cabin|舱位',
    stops: 'Stops|经停',
    seats: 'Seats left|余票',
    price: 'Fare|票价',
  },
  rows: rowsOf(
    ['from', 'to', 'airline', 'days', 'cabin', 'stops', 'seats', 'price'],
    `
London|伦敦; Beijing|北京; Petrel Air|海燕航空; Daily|每天; Economy|经济舱; 0; 9; 620
London|伦敦; Beijing|北京; Cirrowing|卷云航空; Mo We Fr|周一三五; Economy|经济舱; 1; 2; 480
London|伦敦; Beijing|北京; Petrel Air|海燕航空; Tu Th Sa|周二四六; Business|商务舱; 0; 4; 2100
Beijing|北京; London|伦敦; Cirrowing|卷云航空; Daily|每天; Economy|经济舱; 0; 7; 590
Beijing|北京; Shanghai|上海; Jade Crane|玉鹤航空; Daily|每天; Economy|经济舱; 0; 9; 110
Beijing|北京; Shanghai|上海; Jade Crane|玉鹤航空; Mo We Fr|周一三五; First|头等舱; 0; 2; 540
Shanghai|上海; Beijing|北京; Cirrowing|卷云航空; Sa Su|周六日; Economy|经济舱; 0; 5; 95
Shanghai|上海; Tokyo|东京; Jade Crane|玉鹤航空; Tu Th Sa|周二四六; Economy|经济舱; 0; 6; 230
Shanghai|上海; New York|纽约; Petrel Air|海燕航空; Daily|每天; Business|商务舱; 1; 3; 2900
New York|纽约; London|伦敦; Petrel Air|海燕航空; Daily|每天; Economy|经济舱; 0; 9; 410
New York|纽约; Paris|巴黎; Cirrowing|卷云航空; Mo We Fr|周一三五; Economy|经济舱; 1; 8; 380
London|伦敦; New York|纽约; Cirrowing|卷云航空; Sa Su|周六日; First|头等舱; 0; 1; 3400
London|伦敦; Paris|巴黎; Petrel Air|海燕航空; Daily|每天; Economy|经济舱; 0; 9; 75
Paris|巴黎; Tokyo|东京; Jade Crane|玉鹤航空; Tu Th Sa|周二四六; Business|商务舱; 1; 4; 2450
Tokyo|东京; Beijing|北京; Jade Crane|玉鹤航空; Daily|每天; Economy|经济舱; 0; 6; 260`,
  ),
}
