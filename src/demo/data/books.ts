import { type Catalogue, rowsOf } from '../site.ts'

const FIELDS = ['title', 'author', 'publisher', 'subject', 'format', 'year', 'price', 'isbn']

/** The works are in the public domain; the publishers, editions and numbers are invented. */
export const books: Catalogue = {
  domain: 'books',
  heading: 'Books|图书',
  columns: {
    title: 'Title|书名',
    author: 'Author|作者',
    publisher: 'Publisher|出版社',
    subject: 'Subject|分类',
    format: 'Format|装帧',
    year: 'Year|出版年份',
    price: 'Price|价格',
  },
  rows: rowsOf(
    FIELDS,
    `
Pride and Prejudice|傲慢与偏见; Jane Austen|简·奥斯汀; Larkfield Press|云雀出版社; Fiction|小说; Paperback|平装; 2015; 8; 9790000000011
Emma|爱玛; Jane Austen|简·奥斯汀; Orrery House|星仪书局; Fiction|小说; Hardcover|精装; 2019; 24; 9790000000028
Persuasion|劝导; Jane Austen|简·奥斯汀; Larkfield Press|云雀出版社; Fiction|小说; E-book|电子书; 2022; 4; 9790000000035
Sense and Sensibility|理智与情感; Jane Austen|简·奥斯汀; Tidewater Books|潮汐出版社; Fiction|小说; Paperback|平装; 2008; 12; 9790000000042
Great Expectations|远大前程; Charles Dickens|查尔斯·狄更斯; Orrery House|星仪书局; Fiction|小说; Hardcover|精装; 2011; 28; 9790000000059
A Tale of Two Cities|双城记; Charles Dickens|查尔斯·狄更斯; Larkfield Press|云雀出版社; Fiction|小说; Paperback|平装; 2017; 9; 9790000000066
Dream of the Red Chamber|红楼梦; Cao Xueqin|曹雪芹; Tidewater Books|潮汐出版社; Fiction|小说; Hardcover|精装; 2020; 45; 9790000000073
Journey to the West|西游记; Wu Cheng'en|吴承恩; Tidewater Books|潮汐出版社; Fiction|小说; Paperback|平装; 2013; 18; 9790000000080
Call to Arms|呐喊; Lu Xun|鲁迅; Larkfield Press|云雀出版社; Fiction|小说; Paperback|平装; 2018; 7; 9790000000097
Wild Grass|野草; Lu Xun|鲁迅; Orrery House|星仪书局; Poetry|诗歌; Hardcover|精装; 2021; 16; 9790000000103
Leaves of Grass|草叶集; Walt Whitman|沃尔特·惠特曼; Orrery House|星仪书局; Poetry|诗歌; Paperback|平装; 2005; 14; 9790000000110
Selected Poems|李白诗选; Li Bai|李白; Tidewater Books|潮汐出版社; Poetry|诗歌; E-book|电子书; 2023; 5; 9790000000127
On the Origin of Species|物种起源; Charles Darwin|查尔斯·达尔文; Orrery House|星仪书局; Science|科学; Hardcover|精装; 2009; 32; 9790000000134
The Voyage of the Beagle|小猎犬号航海记; Charles Darwin|查尔斯·达尔文; Larkfield Press|云雀出版社; Science|科学; Paperback|平装; 2016; 13; 9790000000141
Opticks|光学; Isaac Newton|艾萨克·牛顿; Tidewater Books|潮汐出版社; Science|科学; E-book|电子书; 2012; 6; 9790000000158
Records of the Grand Historian|史记; Sima Qian|司马迁; Orrery House|星仪书局; History|历史; Hardcover|精装; 2014; 58; 9790000000165
The Histories|历史; Herodotus|希罗多德; Larkfield Press|云雀出版社; History|历史; Paperback|平装; 2003; 17; 9790000000172
The Analects|论语; Confucius|孔子; Tidewater Books|潮汐出版社; Philosophy|哲学; Paperback|平装; 2010; 11; 9790000000189
Meditations|沉思录; Marcus Aurelius|马可·奥勒留; Orrery House|星仪书局; Philosophy|哲学; Hardcover|精装; 2024; 22; 9790000000196
Walden|瓦尔登湖; Henry David Thoreau|亨利·戴维·梭罗; Larkfield Press|云雀出版社; Philosophy|哲学; E-book|电子书; 2020; 3; 9790000000202
Oliver Twist|雾都孤儿; Charles Dickens|查尔斯·狄更斯; Larkfield Press|云雀出版社; Fiction|小说; Paperback|平装; 2004; 10; 9790000000216
David Copperfield|大卫·科波菲尔; Charles Dickens|查尔斯·狄更斯; Orrery House|星仪书局; Fiction|小说; Hardcover|精装; 2011; 26; 9790000000223
A Christmas Carol|圣诞颂歌; Charles Dickens|查尔斯·狄更斯; Tidewater Books|潮汐出版社; Fiction|小说; Paperback|平装; 2018; 6; 9790000000230
Bleak House|荒凉山庄; Charles Dickens|查尔斯·狄更斯; Larkfield Press|云雀出版社; Fiction|小说; Paperback|平装; 2005; 15; 9790000000247
Great Expectations|远大前程; Charles Dickens|查尔斯·狄更斯; Orrery House|星仪书局; Fiction|小说; Paperback|平装; 2012; 11; 9790000000254
Hard Times|艰难时世; Charles Dickens|查尔斯·狄更斯; Tidewater Books|潮汐出版社; Fiction|小说; E-book|电子书; 2019; 5; 9790000000261
The Pickwick Papers|匹克威克外传; Charles Dickens|查尔斯·狄更斯; Larkfield Press|云雀出版社; Fiction|小说; Hardcover|精装; 2006; 44; 9790000000278
Little Dorrit|小杜丽; Charles Dickens|查尔斯·狄更斯; Orrery House|星仪书局; Fiction|小说; Paperback|平装; 2013; 14; 9790000000285
Nicholas Nickleby|尼古拉斯·尼克尔贝; Charles Dickens|查尔斯·狄更斯; Tidewater Books|潮汐出版社; Fiction|小说; Paperback|平装; 2020; 13; 9790000000292
Our Mutual Friend|我们共同的朋友; Charles Dickens|查尔斯·狄更斯; Larkfield Press|云雀出版社; Fiction|小说; Hardcover|精装; 2007; 31; 9790000000308
Dombey and Son|董贝父子; Charles Dickens|查尔斯·狄更斯; Orrery House|星仪书局; Fiction|小说; Paperback|平装; 2014; 16; 9790000000315
The Old Curiosity Shop|老古玩店; Charles Dickens|查尔斯·狄更斯; Tidewater Books|潮汐出版社; Fiction|小说; E-book|电子书; 2021; 4; 9790000000322
Barnaby Rudge|巴纳比·拉奇; Charles Dickens|查尔斯·狄更斯; Larkfield Press|云雀出版社; Fiction|小说; Paperback|平装; 2008; 12; 9790000000339
Martin Chuzzlewit|马丁·瞿述伟; Charles Dickens|查尔斯·狄更斯; Orrery House|星仪书局; Fiction|小说; Hardcover|精装; 2015; 27; 9790000000346
Hamlet|哈姆雷特; William Shakespeare|威廉·莎士比亚; Tidewater Books|潮汐出版社; Drama|戏剧; Paperback|平装; 2022; 7; 9790000000353
Macbeth|麦克白; William Shakespeare|威廉·莎士比亚; Larkfield Press|云雀出版社; Drama|戏剧; Paperback|平装; 2009; 6; 9790000000360
King Lear|李尔王; William Shakespeare|威廉·莎士比亚; Orrery House|星仪书局; Drama|戏剧; Hardcover|精装; 2016; 19; 9790000000377
Othello|奥赛罗; William Shakespeare|威廉·莎士比亚; Tidewater Books|潮汐出版社; Drama|戏剧; E-book|电子书; 2023; 3; 9790000000384
The Tempest|暴风雨; William Shakespeare|威廉·莎士比亚; Larkfield Press|云雀出版社; Drama|戏剧; Paperback|平装; 2010; 8; 9790000000391
Twelfth Night|第十二夜; William Shakespeare|威廉·莎士比亚; Orrery House|星仪书局; Drama|戏剧; Paperback|平装; 2017; 7; 9790000000407
Romeo and Juliet|罗密欧与朱丽叶; William Shakespeare|威廉·莎士比亚; Tidewater Books|潮汐出版社; Drama|戏剧; Hardcover|精装; 2004; 21; 9790000000414
The Merchant of Venice|威尼斯商人; William Shakespeare|威廉·莎士比亚; Larkfield Press|云雀出版社; Drama|戏剧; Paperback|平装; 2011; 9; 9790000000421`,
  ),
}
