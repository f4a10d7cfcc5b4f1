/** The words in and around a picker's panel. */
export const PICKER_WORDS = {
  /** The whole text of the button that takes the choice. */
  done: ['done', 'apply', 'ok', 'confirm', '确定', '确认', '完成', '应用', '確定', '確認', '套用'],
  /** In the name or class of the button that empties a widget, or takes one chip out of it. */
  clear: ['clear', 'remove', 'close', 'delete', '清除', '清空', '删除', '关闭'],
  /** In the name of a calendar that takes a first and a last day. */
  period: [
    'dates',
    'range',
    'period',
    'between',
    'stay',
    'check out',
    'check-out',
    '范围',
    '区间',
    '起止',
    '时间段',
    '离店',
    '範圍',
    '區間',
  ],
  /** The counter that takes a bare number of people. */
  adults: ['adult', 'adults', '成人', '大人'],
  /** The counters that count no people. */
  things: ['room', 'rooms', 'pet', 'pets', 'bag', 'bags', '房间', '客房', '間', '间', '宠物', '行李'],
}
