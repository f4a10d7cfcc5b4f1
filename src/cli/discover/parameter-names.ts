/** Parameters whose value tells the server what to do. */
export const COMMAND_PARAMETER =
  /^_?(\w*action|act|ac|a|do|op|operation|cmd|command|task|method|func|function|fn|event|handler|mode|exec|aktion|accion|acao)$/i

/** Parameters that pick a page, or a way to show it. */
export const PICKING_PARAMETER =
  /^(\w*(id|page|cat|category|type|lang|path|name|sort|view)|[cfmnpqrst]|no|node|pg|paged|idx|ns|title|slug|tag|topic|forum|board|section|dept|department|subject|author|brand|genre|year|month|letter|tab|route|option|module|mod|controller|locale|language|hl|keywords?|term|order|orderby|dir|start|offset|limit|from|ref|source)(\[\w*\])?$/i

/** A site signs a link only if following it does something. */
export const TOKEN_PARAMETER =
  /token|nonce|csrf|xsrf|sectok|sesskey|sesc$|form_?(key|hash)|signature|secret|hmac|^(sig|hash|auth|otp|crumb)$/i

/** A visit or a campaign: no part of which page is meant. */
export const VISIT_PARAMETER = /^(utm_|__hs|_ga$)|sess(ion)?[_-]?id|^(oscsid|zenid|cfid|cftoken|gclid|fbclid)$/i
