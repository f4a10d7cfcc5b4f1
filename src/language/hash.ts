/** FNV-1a, in 32 bits. */
export function hashOf(text: string, seed = 0x811c9dc5 | 0): number {
  let hash = seed
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return hash
}
