import * as v from 'valibot'
import { attributeFormat } from './attribute.ts'
import { controlFormat } from './control.ts'
import { described, flag, note, share, text, textOrNull } from './fields.ts'
import { submissionFormat } from './submission.ts'
import { FORMAT_VERSION, KINDS } from './vocabulary.ts'

const action = described(textOrNull, 'An absolute URL; null without a <form>')
const method = v.nullable(v.picklist(['GET', 'POST']))

const subformFormat = v.object({
  controls: described(v.array(text), 'Control ids'),
  action,
  method,
  submission: submissionFormat,
})

export const formFormat = v.object({
  kind: v.picklist(KINDS),
  confidence: described(share, 'The probability of that kind'),
  domain: described(textOrNull, 'Null when it is no search form of a known domain'),
  name: textOrNull,
  heading: note('The text that stands over the whole form'),
  siteWide: flag("It is the small search that stands in the site's header, navigation or footer"),
  joins: note(
    'The id of a control of the search form whose results this one narrows. They are asked together, as one site',
  ),
  action,
  method,
  controls: v.array(controlFormat),
  attributes: v.array(attributeFormat),
  dropped: v.optional(described(v.array(text), 'The ids of the controls whose attributes a person has dropped')),
  submission: submissionFormat,
  subforms: v.optional(
    described(
      v.array(subformFormat),
      "Parts of it that are sent their own way, such as a sort menu or link filters. The form's action, method and submission are for its other controls",
    ),
  ),
  expression: described(text, 'The interface expression: T a text, E an element, B a button, | a row break'),
  rules: described(
    v.array(
      v.object({
        rule: v.picklist([
          'sign-in-words',
          'search-words',
          'textarea',
          'cgi',
          'password',
          'no-text-box',
          'few-attributes',
        ]),
        forSearch: v.boolean(),
      }),
    ),
    'The locating rules of Zhu and Zuo that fired, and whether each speaks for a search form',
  ),
})

export const pageSchemaFormat = v.object({
  formatVersion: v.literal(FORMAT_VERSION),
  url: described(text, "As much of the page's address as is known to be the way to the form"),
  title: described(text, "The site's name; empty if the page does not make it known"),
  language: note("The page's declared language"),
  forms: described(v.array(formFormat), 'Each interface as a person sees it, in page order'),
  warnings: v.array(text),
  unreadFrames: v.optional(described(v.array(text), 'The origins of drawn frames that could not be read')),
  error: note('Why the page could not be read'),
})

export type Form = v.InferOutput<typeof formFormat>
export type FiredRule = Form['rules'][number]
export type PageSchema = v.InferOutput<typeof pageSchemaFormat>
