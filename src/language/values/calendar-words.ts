/** In the names, titles and classes of a calendar's buttons. */
export const CALENDAR_WORDS = {
  next: ['next', '下个月', '下一月', '下月', 'nächster', 'suivant', 'siguiente', 'right', '›', '>', '→'],
  previous: [
    'prev',
    'previous',
    '上个月',
    '上一月',
    '上月',
    'vorheriger',
    'précédent',
    'anterior',
    'left',
    '‹',
    '<',
    '←',
  ],
  year: ['year', 'super', '年', 'jahr', 'année', 'año', 'double', 'd arrow', '>>', '<<'],
}
