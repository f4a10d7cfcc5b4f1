/**
 * The sandbox stops scripts and the content security policy stops requests, but neither stops a connection that is
 * opened in advance (`<link rel="preconnect">`), so every tag that could cause one is disarmed before Chrome sees it.
 *
 * The source is edited, and not a parsed tree, because writing a tree out again loses which form owns the controls in
 * mis-nested tables. A tag's name has only one spelling, and of two equal attributes the first wins, so no markup can
 * get round these edits. They hold no quotes, which would end an attribute that has such a tag in its value.
 */
const EDITS: Record<string, string> = {
  // Parsed just as <link> is, and does nothing.
  '<link': '<bgsound',
  '<iframe': '<iframe srcdoc=&#32; ',
  '<frame': '<frame srcdoc=&#32; ',
  // No refresh, and no policy of the page's own that would refuse its restored style sheets.
  '<meta': '<meta http-equiv=none ',
  // The page is drawn as it was saved: with scripting on.
  '<noscript': '<noframes',
  '</noscript': '</noframes',
}

/** What has become of the style sheet links. */
export const DISARMED_SHEETS = 'bgsound[rel~="stylesheet" i]:not([rel~="alternate" i], [disabled])'

export function disarm(html: string): string {
  return (
    html
      .replace(/<\/?[a-z]+(?=[\s/>])/gi, (start) => EDITS[start.toLowerCase()] ?? start)
      // As MHTML spells a shadow root.
      .replace(/<template shadowmode=/gi, '<template shadowrootmode=')
      // Only its host's script could look into a closed one.
      .replace(/(<template shadowrootmode=["']?)closed/gi, '$1open')
  )
}
