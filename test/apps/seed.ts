const COLOURS = ['Amber', 'Blue', 'Crimson', 'Green', 'Ivory', 'Olive', 'Silver']
const PARTS = ['hinge', 'lever', 'spring', 'valve', 'wheel']

/** Records of which the keyword and the filter each leave some out, and together leave 50: three pages of 20. */
export const SEED = Array.from({ length: 90 }, (_, at) => ({
  title: `${COLOURS[at % 7]} ${at % 6 === 5 ? 'gadget' : 'widget'} ${PARTS[at % 5]} ${100 + at}`,
  /** Whether it has the filter's value. */
  wanted: at % 3 !== 0 || at % 18 === 0,
}))

export const KEYWORD = 'widget'
export const PASSWORD = 'a-password-for-tests-1'
