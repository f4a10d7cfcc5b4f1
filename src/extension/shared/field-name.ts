import { defineMessages } from './i18n.ts'

// Where a page gives a field no heading, the reader names it in English, whoever will see it.
const NAMES = new Map(
  defineMessages<[string, string][]>({
    en: [],
    zh_CN: Object.entries({
      Address: '地址',
      Airline: '航空公司',
      Area: '面积',
      Author: '作者',
      Availability: '库存',
      Brand: '品牌',
      Category: '分类',
      Company: '公司',
      Condition: '成色',
      Date: '日期',
      Description: '简介',
      Discount: '折扣',
      Duration: '时长',
      Employment: '工作性质',
      Format: '形式',
      Location: '地点',
      Mileage: '里程',
      Number: '编号',
      'Old price': '原价',
      Phone: '电话',
      Publisher: '出版社',
      Rating: '评分',
      Reviews: '评价',
      Salary: '薪资',
      Seller: '卖家',
      Shipping: '运费',
      Size: '大小',
      Status: '状态',
      Stops: '经停',
      Tags: '标签',
      Time: '时间',
      Updated: '更新',
      Website: '网站',
      Year: '年份',
    }),
  }),
)

const columnName = defineMessages({ en: 'Column $1', zh_CN: '第 $1 列' })
const NUMBERED = /^Column (\d+)$/

/** Whether nothing told what a field of a result is. */
export const isUnnamed = (name: string): boolean => NUMBERED.test(name)

export const fieldName = (name: string): string => NAMES.get(name) ?? name.replace(NUMBERED, columnName)
