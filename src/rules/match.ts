import { unescaped } from '../records/clean.js'
import { spellingsOf, type LogRecord } from '../records/record.js'
import { depthOf } from './causes.js'
import { hostIn } from './host.js'
import type { Rule } from './rule.js'

export interface Match {
  readonly rule: Rule
  /** The rule's title, with its captures filled in. */
  readonly title: string
  readonly captures: Readonly<Record<string, string | undefined>>
  /** The words that matched. */
  readonly focus: string
}

/** Rules in the order in which to try them: deepest cause first, and as listed within a cause. */
export function inPrecedence(rules: readonly Rule[]): Rule[] {
  return rules.toSorted((a, b) => depthOf(b.cause) - depthOf(a.cause))
}

/** The match of the first rule that fits the text. */
export function firstMatch(rules: Iterable<Rule>, text: string): Match | undefined {
  for (const rule of rules) {
    for (const pattern of rule.patterns) {
      const found = pattern.exec(text)
      if (!found) continue
      if (rule.unless?.test(text)) break
      const focus = found[0].split('\n', 1)[0] ?? ''
      const captures = { line: lineWith(focus, text), ...found.groups, host: found.groups?.host ?? hostIn(text) }
      return { rule, captures, title: titleOf(rule, captures), focus }
    }
  }
  return undefined
}

/** The match in a record. A team's rule may have been written with the task's prefix. */
export function matchIn(record: LogRecord, rules: readonly Rule[]): Match | undefined {
  const match = firstMatch(rules, unescaped(record.text))
  if (match?.rule.isCustom || !rules[0]?.isCustom) return match
  const [, prefixed] = spellingsOf(record)
  const custom = rules.filter(({ isCustom }) => isCustom)
  return (prefixed === undefined ? undefined : firstMatch(custom, unescaped(prefixed))) ?? match
}

const MAX_QUOTE = 160
const LABELS = /^(?:[\s│×✖✗❌>*#]|\[?(?:ERROR|[Ee]rror|FATAL|[Ff]atal)(?:\]|:| -) |npm (?:error|ERR!) ){1,20}/

/** The line in which a match lies, short enough for a title. */
function lineWith(focus: string, text: string): string {
  const at = text.indexOf(focus)
  const end = text.indexOf('\n', at)
  const whole = text.slice(text.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end)
  const line = (whole.length > MAX_QUOTE ? whole.slice(whole.indexOf(focus)) : whole).replace(LABELS, '').trim()
  // Half a secret would slip past redaction, so the cut falls between words.
  return line.length > MAX_QUOTE ? `${line.slice(0, line.lastIndexOf(' ', MAX_QUOTE) + 1)}…` : line
}

export function namesItsSubject({ title, rule }: Match): boolean {
  return title !== rule.titles.at(-1)
}

/** The match's title once the lines around it are known. */
export function titleWith({ rule, captures, title }: Match, lines: readonly string[]): string {
  const details = rule.details?.map((detail) => lines.map((line) => detail.exec(line)?.groups).find(Boolean))
  return details
    ? titleOf(
        rule,
        details.reduce<Match['captures']>((all, each) => ({ ...each, ...all }), captures),
      )
    : title
}

export function adviceOf({ advice, adviceByTool }: Rule, lines: readonly string[]): string {
  return adviceByTool?.find(([sign]) => lines.some((line) => sign.test(line)))?.[1] ?? advice
}

export const CAPTURE = /\{(\w+)\}/g

function titleOf(rule: Rule, captures: Match['captures']): string {
  for (const title of rule.titles) {
    // Words and the names of captures take turns.
    const parts = title.split(CAPTURE).map((part, place) => (place % 2 === 0 ? part : filling(captures[part])))
    if (!parts.includes(undefined)) return parts.join('')
  }
  return `\`${filling(captures.line) ?? rule.id}\``
}

function filling(capture: string | undefined): string | undefined {
  return capture ? capture.replaceAll('`', "'") : undefined
}
