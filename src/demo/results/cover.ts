import { escapeHtml } from '../controls.ts'
import { type CatalogueEntry, type DemoLanguage, inLanguage } from '../site.ts'

const MOTIFS = [
  '<circle cx="60" cy="122" r="30"/>',
  '<path d="M0 170 45 95l25 40 15-20 35 55z"/>',
  '<path d="M0 120q30-30 60 0t60 0v50H0z"/>',
  '<path d="M60 88l34 36-34 36-34-36z"/>',
]

/** A book's cover as SVG, with a colour and a motif of its own. */
export function coverOf(row: CatalogueEntry, language: DemoLanguage): string {
  const id = Number(row.id)
  const hue = (id * 137) % 360
  const lines = inLanguage(String(row.title), language).match(language === 'zh' ? /.{1,6}/g : /\S.{0,11}(?= |$)/g) ?? []
  const title = lines.map((line, at) => `<text x="60" y="${32 + at * 18}">${escapeHtml(line)}</text>`).join('')
  return `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="170" viewBox="0 0 120 170">
<rect width="120" height="170" fill="hsl(${hue} 45% 32%)"/><g fill="hsl(${hue + 35} 70% 68%)">${MOTIFS[id % MOTIFS.length]}</g>
<rect width="5" height="170" opacity=".25"/><g fill="#fff" font-family="serif" font-size="15" text-anchor="middle">${title}</g></svg>`
}
