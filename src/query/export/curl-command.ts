import type { Submission } from '../../schema/submission.ts'
import { askedIn } from '../asked.ts'
import type { SitePlan } from '../plan/plan.ts'
import { presetNote } from '../plan/presets.ts'
import { encodeBody, encodePair } from '../request/body.ts'
import { type Pair, pairsOf } from '../request/pairs.ts'
import { type FormRequest, requestOf, withoutTokens } from '../request/request-of.ts'
import { learnedRequest } from '../template/fill-template.ts'
import { obstacleTo } from './obstacles.ts'

const CURL = "curl --silent --show-error --fail-with-body --location --compressed --globoff --cookie ''"
const LONGEST_COMMENT = 160

const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`

/** Letters and a few harmless signs only, because zsh runs a pasted comment as a command. */
const comment = (text: string): string =>
  `# ${text
    .replace(/[^\p{L}\p{N}\p{M}.,:/_-]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_COMMENT)}`

/** Bytes for printf's %b, in printable ASCII. */
const escapeBytes = (bytes: string): string =>
  bytes.replace(/\r\n|[^ -[\]-~]/g, (sign) =>
    sign === '\r\n' ? '\\r\\n' : `\\0${sign.charCodeAt(0).toString(8).padStart(3, '0')}`,
  )

const urlOption = ({ url }: FormRequest): string => `--url ${quote(url.replace(/#.*/s, ''))}`

const learnedLines = (request: FormRequest): string[] => [
  CURL,
  urlOption(request),
  ...Object.entries(request.headers).map(([name, value]) => `--header ${quote(`${name}: ${value}`)}`),
  ...(request.body === null ? [] : [`--data-raw ${quote(request.body)}`]),
]

function commandLines(request: FormRequest, submission: Submission, pairs: Pair[]): string[] {
  const url = urlOption(request)
  // Not --get, with which curl rewrites the escapes.
  if (request.method !== 'POST') return [CURL, url]
  // One pair a line, already encoded: curl's own encoder knows neither the page's charset nor the browser's escapes.
  const data = pairs.map((pair) => `--data-raw ${quote(encodePair(pair, submission.encoding))}`)
  if (submission.enctype === 'application/x-www-form-urlencoded')
    return [CURL, url, ...(data.length ? data : ["--data-raw ''"])]
  const { type, bytes } = encodeBody(pairs, submission)
  return [
    `printf '%b' ${quote(escapeBytes(bytes))} |`,
    CURL,
    url,
    `--header ${quote(`Content-Type: ${type}`)} --data-binary @-`,
  ]
}

function commandFor({ site, plan }: SitePlan): string {
  const obstacle = obstacleTo('curl', site, plan)
  if (obstacle) return [comment(site.url), comment(`Left out. ${obstacle.en}.`)].join('\n')
  const { forms } = askedIn(site.schema, plan.settings)
  const learned = learnedRequest(site.schema, plan) as FormRequest | undefined
  const pairs = learned ? [] : forms.flatMap((form) => withoutTokens(pairsOf(form, plan.settings)))
  const { submission } = forms[0] ?? site.schema
  const lines = learned
    ? learnedLines(learned)
    : commandLines(requestOf(site.schema, plan.settings) as FormRequest, submission, pairs)
  const labels = new Map(site.schema.controls.map(({ id, label }) => [id, label]))
  const legend = pairs.flatMap(({ name, control = '' }) =>
    labels.get(control) ? `${name}: ${labels.get(control)}` : [],
  )
  const losses = plan.conditions
    .filter(({ outcome }) => outcome !== 'exact')
    .map(({ outcome, label }) => `${label} is ${outcome}`)
  return [
    ...[site.url, ...new Set(legend), ...losses, ...plan.presets.map(presetNote)].map(comment),
    lines.join(' \\\n  '),
  ].join('\n')
}

/** For a POSIX shell: a command a site, each sending the browser's own bytes. */
export const curlCommands = (plans: SitePlan[]): string => `${plans.map(commandFor).join('\n\n')}\n`
