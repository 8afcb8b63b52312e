// A title gives the reason with its particulars, in the log's own words where they are clear.
import { distinct, only } from '../../basics/lists.js'
import { code, listed } from '../../basics/prose.js'
import { keyText, type Excerpt } from '../../records/excerpt.js'
import { namesItsSubject, titleWith } from '../../rules/match.js'
import { classifyText, isWrapping } from '../../structure/classify/classify.js'
import type { Failure } from '../../structure/failure.js'
import { workOf } from '../../structure/shell-script.js'
import type { Candidate } from '../candidate.js'
import type { RuleMatch } from '../collect/rule-matches.js'
import type { ListedFailure } from '../finding.js'
import { quoteOf, repeats, SHORT, withDetails } from './quote.js'

/** Beside a title that names the host, a longer line adds more noise than reason. */
const MAX_ADDITION = 160

/** The rule's title, with the log's words unless it has particulars of its own. */
export function ruleTitle(match: RuleMatch, { excerpts, message, kind }: Candidate): string {
  const { rule, captures, lineKind } = match
  const [excerpt] = excerpts
  const title = titleWith(match, excerpt.lines)
  // The rule may have matched a tally or a banner, and the key line is then the reason.
  const isAside = kind === 'match' && !keyText(excerpt).includes(match.focus)
  const isQuoting = title.includes(captures.line ?? title)
  const hasOnlyHost = captures.host !== undefined && title.includes(code(captures.host))
  const isParticular = namesItsSubject({ ...match, title }) && !isQuoting && !hasOnlyHost
  if (rule.isCustom || kind === 'object') return title
  if (isParticular) return lineKind === 'banner' ? withReason(title, excerpt) : title
  if (!isAside && (lineKind === 'exit' || (isWrapping(lineKind) && isQuoting))) return title

  const whole = isAside ? message : keyText(excerpt)
  const said = whole.length > 2 * MAX_ADDITION && !isAside ? (captures.line ?? whole) : whole
  const quote = hasOnlyHost ? quoteOf(said) : withDetails(said, excerpt)
  if (hasOnlyHost && (quote.length > MAX_ADDITION || quote.includes('…'))) return title
  if (isQuoting && !isAside) return title.replace(code(captures.line ?? ''), () => code(quote))
  const lead = isQuoting ? (rule.titles.at(-1) ?? '') : title
  if (!repeats(quote, lead)) return `${lead}: ${code(quote)}`
  return hasOnlyHost && !(quote.length <= SHORT && quote.includes(captures.host ?? '')) ? title : code(quote)
}

/** A banner names what failed, and the lines under it say why. */
function withReason(title: string, { lines, keyIndex }: Excerpt): string {
  const reason = lines.slice(keyIndex + 1).find((line) => classifyText(line).kind === 'output')
  return reason === undefined ? title : `${title}: ${code(quoteOf(reason))}`
}

export function testTitle({ name, message }: Failure, count: number): string {
  const reason = message === '' ? '' : `: ${code(quoteOf(message))}`
  return `${code(name.replace(/^\S+\.py::/, ''))} failed${reason}${andMore(count - 1)}`
}

export function diagnosticTitle(first: Failure, all: readonly ListedFailure[], count: number): string {
  const { message, excerpt, rewrite } = first
  if (!rewrite)
    return code(message.endsWith(':') ? withDetails(message, excerpt) : quoteOf(message)) + andMore(count - 1)
  const files = distinct(all.map(({ location }) => location?.path))
  const printed = quoteOf(first.locations[0]?.path ?? '')
  return `${code(rewrite.by)} would ${rewrite.verb} ${listed((files.length > 0 ? files : [printed]).map(code), 2)}`
}

export function changeTitle(files: readonly string[], { regions }: Candidate): string {
  const generator = only(workOf(regions[0]?.script ?? []).filter((command) => !/\bgit /.test(command)))
  const source = generator === undefined ? 'is committed' : `${code(generator)} generates`
  return `${listed(files.map(code), 2)} ${files.length > 1 ? 'differ' : 'differs'} from what ${source}`
}

function andMore(count: number): string {
  return count > 0 ? `, and ${count} more` : ''
}
