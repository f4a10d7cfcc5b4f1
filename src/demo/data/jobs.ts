import { type Catalogue, rowsOf } from '../site.ts'

export const jobs: Catalogue = {
  domain: 'jobs',
  heading: 'Jobs|招聘',
  columns: {
    title: 'Job|职位',
    company: 'Company|公司',
    city: 'Location|地点',
    category: 'Category|类别',
    type: 'Type|性质',
    salary: 'Salary|年薪',
    age: 'Days listed|发布天数',
  },
  rows: rowsOf(
    ['title', 'company', 'city', 'category', 'type', 'salary', 'age'],
    `
Software Engineer|软件工程师; Brambleworks|荆棘科技; London|伦敦; Engineering|技术; Full-time|全职; 85000; 1
Senior Software Engineer|高级软件工程师; Kitefin|鸢鳍网络; Beijing|北京; Engineering|技术; Full-time|全职; 95000; 5
Data Engineer|数据工程师; Kitefin|鸢鳍网络; Shanghai|上海; Engineering|技术; Contract|合同工; 70000; 12
Test Engineer|测试工程师; Brambleworks|荆棘科技; New York|纽约; Engineering|技术; Internship|实习; 32000; 2
Product Designer|产品设计师; Ochre & Fern|赭蕨设计; London|伦敦; Design|设计; Full-time|全职; 68000; 20
Illustrator|插画师; Ochre & Fern|赭蕨设计; Shanghai|上海; Design|设计; Part-time|兼职; 24000; 6
Accountant|会计; Tallowby Trust|塔洛比信托; New York|纽约; Finance|财务; Full-time|全职; 78000; 3
Financial Analyst|财务分析师; Tallowby Trust|塔洛比信托; Beijing|北京; Finance|财务; Full-time|全职; 52000; 28
Sales Manager|销售经理; Kitefin|鸢鳍网络; Shanghai|上海; Sales|销售; Full-time|全职; 61000; 1
Sales Assistant|销售助理; Brambleworks|荆棘科技; London|伦敦; Sales|销售; Part-time|兼职; 21000; 9
Mathematics Teacher|数学教师; Wrenhollow School|鹪鹩谷学校; Beijing|北京; Education|教育; Full-time|全职; 38000; 15
English Teacher|英语教师; Wrenhollow School|鹪鹩谷学校; Shanghai|上海; Education|教育; Contract|合同工; 42000; 4`,
  ),
}
