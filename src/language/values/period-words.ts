/** How the labels of a period's first and last day start, as patterns over their letters without spaces. */
export const PERIOD_WORDS: [opening: string, closing: string][] = [
  ['checkin|arriv|movein|anreise|入住|抵达|抵達|到店', 'checkout|depart|leav|moveout|abreise|退房|离|離'],
  ['depart|leav|outbound|hin|出发|出發|去程', 'return|inbound|arriv|rück|返|回程|到达|到達'],
  ['pickup|collect|abhol|取|借', 'dropoff|return|rückgabe|还|還|归还|歸還'],
  ['start|begin|(date)?from|von|开始|開始|起始', 'end|finish|(date)?to$|todate|until|bis|结束|結束|截止|终止|終止'],
]
