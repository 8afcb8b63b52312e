import { excerptOf } from '../../records/excerpt.js'
import { following, type LogRecord } from '../../records/record.js'
import type { FailureReport, Location } from '../failure.js'
import { ANY_FOLDERS, locationsIn } from '../frames.js'
import { nextWords, partsOf } from './extent.js'
import { keyLineIn } from './key-line.js'
import { isBlank } from './line.js'
import type { Groups, ReportDraft, ReportForm, Runner } from './runner.js'

/** One of the reports that a runner gives of a failed test. */
export interface TestReport {
  readonly failure: FailureReport
  readonly id: string | undefined
  /** How much it tells, for choosing among the reports of one test. */
  readonly fullness: number
  /** The indexes of its last record, and of the last one that only names the test. */
  readonly end: number
  readonly titleEnd: number
}

type Surroundings = Pick<ReportDraft, 'section' | 'running' | 'parents' | 'hasFailedChild'>

const MAX_PREAMBLE = 40
const PLACE_FIRST = /^\S+:\d+:/
/** Where a test begins, which TAP may give above the frames that show where it failed. */
const DECLARATION = /^ +location: /

/** Reads the report that begins at a line, if one of that form does. */
export function reportAt(
  heading: LogRecord,
  form: ReportForm,
  runner: Runner,
  around: Surroundings,
): TestReport | undefined {
  const match = form.heading.exec(heading.unlabelled)
  if (!match || !standsRight(heading, form)) return undefined
  const groups: Groups = match.groups ?? {}
  if (form.needsVerdict && !goesOnToFail(groups.name ?? around.running, heading, runner)) return undefined

  const parts = partsOf(heading, form)
  if (!parts) return undefined
  const { lead, title, body, error } = parts
  const draft: ReportDraft = {
    section: around.section,
    running: around.running,
    parents: around.parents,
    hasFailedChild: around.hasFailedChild,
    heading,
    name: nameIn(groups),
    message: groups.message ?? '',
    lead: trimmed(lead),
    title: trimmed(title),
    body: trimmed(body),
    next: nextWords(heading),
  }
  const name = form.name ? form.name(draft) : draft.name || around.running
  if (!name) return undefined

  const { key, message, rank } = keyLineIn(heading, groups.message, parts, form)
  const isFarDown = (form.logsFirst ?? form.isWrapper) && key.index - heading.index > MAX_PREAMBLE
  const first = isFarDown ? key : (lead.find((line) => !isBlank(line)) ?? heading)
  const last = body.at(-1) ?? title.at(-1) ?? heading
  const located = [...(form.logsFirst ? [key] : []), ...error, ...title, heading, ...lead].map(
    ({ unlabelled: text }) => text,
  )
  const titleEnd = (title.at(-1) ?? heading).index
  return {
    failure: {
      kind: 'test',
      tool: runner.tool,
      name: runner.normalise?.(name) ?? name,
      message,
      excerpt: excerptOf(key, first, last),
      start: form.logsFirst ? key.index : heading.index,
      end: (error.at(-1) ?? last).index,
      locations: [
        ...locationsIn(PLACE_FIRST.exec(message) ?? []),
        ...locationIn(groups),
        ...testClassFirst(locationsIn(declarationsLast(located)), name),
      ],
      address: form.address?.(draft),
    },
    id: form.id?.(draft),
    // A long stretch of logging tells no more than a short one.
    fullness: form.logsFirst ? rank : draft.body.length + (form.leadsBackTo ? lead.length : 0) + Number(message !== ''),
    end: form.isWrapper || (form.isShared && form.heading.test(draft.next)) ? titleEnd : last.index,
    titleEnd: groups.message === undefined ? titleEnd : -1,
  }
}

export function nameIn({ suite, name = '' }: Groups): string {
  return (suite === undefined ? name : `${suite}.${name}`).trim()
}

export function locationIn({ path, line }: Groups): Location[] {
  return path === undefined || line === undefined ? [] : [{ path, line: Number(line) }]
}

/** A JVM trace begins in the assertion library, whose frames look no different from the user's. */
export function testClassFirst(locations: readonly Location[], test: string): Location[] {
  const words = new Set(test.split(/\W+/))
  const isInTestClass = ({ path }: Location): boolean =>
    path.startsWith(ANY_FOLDERS) && words.has(path.slice(path.lastIndexOf('/') + 1, path.lastIndexOf('.')))
  return [...locations.filter(isInTestClass), ...locations.filter((location) => !isInTestClass(location))]
}

function declarationsLast(texts: readonly string[]): readonly string[] {
  const declarations = texts.filter((text) => DECLARATION.test(text))
  return declarations.length > 0 ? [...texts.filter((text) => !DECLARATION.test(text)), ...declarations] : texts
}

function standsRight(heading: LogRecord, { precededBy, followedBy }: ReportForm): boolean {
  const above = heading.previous()
  if (precededBy && !(above && precededBy.test(above.unlabelled))) return false
  return followedBy?.test(nextWords(heading)) ?? true
}

function goesOnToFail(name: string, heading: LogRecord, { passed, failed }: Runner): boolean {
  if (name === '') return false
  for (const record of following(heading)) {
    if (!record.text.includes(name)) continue
    const text = record.unlabelled
    if (failed?.exec(text)?.groups?.name === name) return true
    if (passed?.exec(text)?.groups?.name === name) return false
  }
  return false
}

function trimmed(lines: readonly LogRecord[]): string[] {
  return lines.filter((line) => !isBlank(line)).map(({ unlabelled: text }) => text.trim())
}
