export const YES_WORDS = ['true', 'yes', 'y', 'on', '1', '是', '有', 'ja', 'oui', 'sí', 'si', 'sim']
export const NO_WORDS = ['false', 'no', 'n', 'off', '0', '否', '无', '無', 'nein', 'non', 'não']

export const AND_WORDS = ['and', '并且', '並且', '与', '與', '且', '和', 'und', 'et', 'y', 'e']

export const MORNING_WORDS = ['am', 'a.m', '上午', '早上', '凌晨', '午前']
export const AFTERNOON_WORDS = ['pm', 'p.m', '下午', '晚上', '午後']
export const NAMED_HOURS = new Map([
  ['noon', 12],
  ['midday', 12],
  ['中午', 12],
  ['midnight', 0],
  ['午夜', 0],
])
