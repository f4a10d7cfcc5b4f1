/** The phrases that tell a site's words from a person's, in lower case without punctuation, separated by `|`. */
export const PROMPT_WORDS = {
  instruction:
    'enter an?|enter your|enter one|please (?:enter|type|select|choose|input)|type (?:an?|your|here|in)|select (?:an?|your)|choose (?:an?|your)|start typing|search (?:by|this|our)|click (?:here|to)|what are you (?:looking|searching) for$|where are you going$|where to$|' +
    '请输入|請輸入|请填写|請填寫|请选择|請選擇|请在此|請在此|请您|在此输入|在此輸入|点击选择|' +
    'bitte (?:geben|wählen)|saisissez|entrez|introduzca|escriba|digite|inserisci|wpisz|введите',
  removal: 'remove|delete|deselect|unselect|删除|刪除|移除|关闭此标签',
  history: 'recent|history|previous search|saved search|last search|最近搜|历史记录|歷史記錄|搜索历史|搜尋紀錄',
  beforeQuery:
    '(?:results?|matches|hits|found|searched|searching|search|alerts?) (?:for|on|about)|results|within|you mean|matching|containing|related to|more like|instead of|关于|關於|有关|有關|是不是要找|结果|結果',
  afterQuery: '(?:search )?results(?! per)|的?(?:搜索|搜尋|检索|檢索|查询|查詢)?(?:结果|結果)|的?相关|的?相關',
}
