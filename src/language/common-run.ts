/** The longest run of characters that two words share, as a share of the longer word. */
export function commonRun(a: string, b: string): number {
  let longest = 0
  for (let start = 0; start + longest < a.length; start++) {
    while (start + longest < a.length && b.includes(a.slice(start, start + longest + 1))) longest++
  }
  return longest && longest / Math.max(a.length, b.length)
}
