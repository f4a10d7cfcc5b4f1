/** The words in and around a picker's panel. */
export const PICKER_WORDS = {
  /** The whole text of the button that takes the choice. */
  done: ['done', 'apply', 'ok', 'confirm', '确定', '确认', '完成', '应用', '確定', '確認', '套用'],
  /** In the name or class of the button that empties a widget, or takes one chip out of it. */
  clear: ['clear', 'remove', 'close', 'delete', '清除', '清空', '删除', '关闭'],
  /** The counter that takes a bare number of people. */
  adults: ['adult', 'adults', '成人', '大人'],
  /** The counters that count no people. */
  things: ['room', 'rooms', 'pet', 'pets', 'bag', 'bags', '房间', '客房', '間', '间', '宠物', '行李'],
}
