import { keptAddress } from '../../page/capture/privacy/address.ts'
import { isConstant } from '../../page/capture/privacy/constants.ts'
import { visitAt } from '../../page/capture/privacy/visit.ts'
import type { Form } from '../../schema/page-schema.ts'
import type { RequestTemplate, TemplateParameter } from '../../schema/template.ts'

/** A GraphQL query without a literal holds nothing but the programmer's names. */
const GRAPHQL = /^\s*(query\b[^"]*)?\{[^"]*\}\s*$/

/**
 * A template under the rules for what a schema may hold. A default that may be the person's has to be asked for.
 * With any other such value there is no template, as the request would be wrong without it.
 */
export function publicTemplate(
  template: RequestTemplate,
  { controls }: Form,
  address: string,
): RequestTemplate | undefined {
  const visit = visitAt(address)
  const offered = new Set(
    controls.flatMap(({ value, options = [] }) => [value, ...options.flatMap(({ text, value }) => [text, value])]),
  )
  const isSites = (place: string, value: unknown): boolean => {
    const name = place.replace(/.*\//, '')
    const text = typeof value === 'object' ? '' : `${value}`
    return (
      text === '' || offered.has(text) || (GRAPHQL.test(text) && !/\d{4}/.test(text)) || isConstant(name, text, visit)
    )
  }
  // The marks around a text are the site's syntax: title:"…".
  const isSyntax = (text: string) => text.split(/[^\w.@-]+/).every((word) => isSites('', word))
  const sendsOnlySites = ({ name, sources }: TemplateParameter) =>
    isConstant(name.replace(/^\d+$/, ''), '', visit) &&
    sources.every((source) =>
      'values' in source
        ? source.values.every((value) => isSites(name, value))
        : [source.before, source.after].every(isSyntax),
    )

  const parameters = template.parameters.map((parameter) =>
    parameter.preset?.every((value) => isSites(parameter.name, value)) ? parameter : { ...parameter, preset: null },
  )
  const headers = Object.entries(template.headers).filter(([name]) => !/^(Content-Type|Accept)$/.test(name))
  const isPublic =
    parameters.every((parameter) => sendsOnlySites(parameter) && (parameter.preset || parameter.sources.length)) &&
    headers.every(([name, value]) => !/auth|key/.test(name) && isConstant(name, value, visit)) &&
    !keptAddress(template.url.replace(/\/\{\d+\}/g, ''), visit, () => true).pathCut
  return isPublic ? { ...template, parameters } : undefined
}
