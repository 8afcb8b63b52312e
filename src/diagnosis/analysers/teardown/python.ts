import { following, type LogRecord } from '../../../records/record.js'
import type { Removal } from './attempts.js'

/** How pytest heads a fixture's error: in its report, as the name of that region, and in JUnit XML. */
export const PYTEST_TEARDOWN = /^(?:_+ ERROR at )?teardown of \S|\bfailed on teardown with\b/

const VIEW = /^-{3,} (Captured \w+|live log) |^={3,} (short test summary info) =/
const SECTION = /^_{2,} [^_].* _{2,}$|<testcase /
const START = new RegExp(String.raw`${SECTION.source}|^Traceback \(most recent call last\):`)
const END = /^(?:_{2,} [^_]|-{3,} Captured|={3,} )|<\/testcase>/
const IS_OF_ERROR = /^(?:E {2,})?[\w.]+(?:Error|Exception|Unauthorized|Unauthenticated)\b/
const OPERATION =
  /\b(?<operation>\w{0,60}(?:delete|destroy|remove|teardown|cleanup|terminate|purge)\w{0,60})[(,] ?(?<arguments>[^)]{0,300})/
// pytest's own frames tear down too.
const FRAME = /^(?!.*[/\\]_pytest[/\\])(?:\S+\.py:\d+: in | {2}File ")/
const DELETED_URL =
  /^method = 'DELETE', url = '(?<url>[^'?]{1,500})|(?:for url:|when requesting|401 DELETE) (?<said>https?:[^\s?]{1,500}(?<!:))/
const LITERAL = String.raw`["']([A-Za-z0-9][\w.:/@-]{0,200})["']`
const RETRIES_RAN_OUT = /\bRetryError\b/
const STATED_ATTEMPTS = /<RetryCallState \d+: attempt #(\d{1,6})/
const MAX_RECORDS_AFTER = 200

/** The part of pytest's output that the nearest of these records lies in, if one of them begins it. */
export function pytestViewOf(above: readonly LogRecord[]): string | undefined {
  const heading = above.find(({ text }) => VIEW.test(text))
  return heading && VIEW.exec(heading.text)?.slice(1).join('')
}

export function beginsReportOfTest({ text }: LogRecord): boolean {
  return SECTION.test(text)
}

/** What the traceback or the pytest report that ends in an error shows of a removal. `above` is nearest first. */
export function removalInTraceback(
  error: LogRecord,
  above: readonly LogRecord[],
): (Removal & { readonly isTeardown: boolean }) | undefined {
  const start = IS_OF_ERROR.test(error.text) ? above.findIndex(({ text }) => START.test(text) || VIEW.test(text)) : -1
  const heading = above[start]?.text ?? ''
  if (!START.test(heading)) return undefined
  const before = above.slice(0, start).reverse()
  const lines = [...before, error, ...restOfReport(error)].map(({ text }) => unescaped(text.slice(0, 1000)))
  const executed = lines.filter((line, place) => line.startsWith('>') || FRAME.test(lines[place - 1] ?? ''))
  const calls = executed.map((line) => OPERATION.exec(line)?.groups).filter((call) => call !== undefined)
  const names = [nameInUrl(lines), ...calls.map((call) => argumentIn(call.arguments ?? '', lines))]
  return {
    isTeardown: PYTEST_TEARDOWN.test(heading),
    resources: names.flatMap((name) => (name === undefined ? [] : { name })).slice(0, 1),
    operation: calls.map(({ operation }) => operation).find((name) => name?.includes('_')),
    isRepeated: lines.some((line) => RETRIES_RAN_OUT.test(line) && IS_OF_ERROR.test(line)),
    statedAttempts: lines.flatMap((line) => STATED_ATTEMPTS.exec(line)?.[1] ?? []).map(Number)[0],
  }
}

/** The exceptions that were raised from an error follow it. */
function restOfReport(error: LogRecord): LogRecord[] {
  const records: LogRecord[] = []
  for (const record of following(error, MAX_RECORDS_AFTER)) {
    const isNextTraceback = record.text.startsWith('Traceback') && !records.at(-2)?.text.includes('exception')
    if (END.test(record.text) || isNextTraceback) break
    records.push(record)
  }
  return records
}

function nameInUrl(lines: readonly string[]): string | undefined {
  const { url, said } = lines.map((line) => DELETED_URL.exec(line)?.groups).find(Boolean) ?? {}
  // pytest cuts the middle out of a long value.
  const path = (url ?? said ?? '')
    .split('/')
    .slice(3)
    .filter((part) => part !== '' && !part.includes('...'))
  return path.length === 0 ? undefined : path.slice(-2).join('/')
}

/** The first argument that is a string, or a variable to which the listing gives one. */
function argumentIn(list: string, lines: readonly string[]): string | undefined {
  const valueOf = (argument: string): string | undefined => {
    if (!/^\w+$/.test(argument)) return new RegExp(`^${LITERAL}$`).exec(argument)?.[1]
    const assignment = new RegExp(String.raw`(?:^\s*|, )${argument} = ${LITERAL}(?:,|$)`)
    return lines.map((line) => assignment.exec(line)?.[1]).find(Boolean)
  }
  return list
    .split(/, ?/, 4)
    .map((each) => valueOf(each.replace(/^\w+=/, '')))
    .find(Boolean)
}

function unescaped(xml: string): string {
  return xml.replaceAll('&gt;', '>').replaceAll('&lt;', '<')
}
