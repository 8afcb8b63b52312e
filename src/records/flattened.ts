import { isTaskLabel, TEKTON_LABEL } from './prefixes.js'

const ENOUGH_RECORDS = 3
const STEP_LABEL = new RegExp(String.raw`(?<![^ ])\[(${TEKTON_LABEL})\](?= |$)`, 'y')
const AGE = String.raw`(?:\d[\dsmhdy]{1,7}|<unknown>|<invalid>)`
const WHEN = String.raw`${AGE}(?: \(x\d+ over ${AGE}\))?`
const EVENT_ROW = rowBeginningWith(WHEN)
const NAMESPACED_EVENT_ROW = rowBeginningWith(`[a-z0-9-]{1,63} {1,60}${WHEN}`)
// An object's owners, and a StatefulSet's claims, begin as the items of a list do.
const OWNER = String.raw`"apiVersion": ?"[^"]{1,100}", ?"(?:blockOwnerDeletion|controller|kind": ?"\w{1,100}", ?"name)"`
const CLUSTER_OBJECT = new RegExp(
  String.raw`\{(?<=(?<!"volumeClaimTemplates": ?)[[,] {0,20}\{) {0,20}(?="(?:apiVersion|metadata|action|kind": ?"\w{1,100}", ?"apiVersion)":)(?!${OWNER})`,
  'g',
)
const STARTS_WITH_TIMESTAMP = /^.{0,3}\d{4}-\d\d-\d\dT[\d:.]+Z /
const TIMESTAMP = /(?<= )\d{4}-\d\d-\d\dT[\d:.]{8,18}Z /g
const TIMESTAMP_REACH = 48

// A short hint that begins with a rare byte is found fastest.
const holdsLabels = holdsAny('] ')
const holdsEvents = holdsAny('Normal ', 'Warning')
const holdsObjects = holdsAny('{')
const isOfCluster = holdsAny('"involvedObject"', '"regarding"', '"creationTimestamp"')

/** A way to find where records start in a text, and a quicker look at its bytes that rules most lines out. */
interface Finder {
  readonly suits: (bytes: Buffer) => boolean
  readonly find: (text: string) => number[]
}

/** Finds where records began in a line whose line breaks were lost. One instance follows one file. */
export class FlattenedLines {
  private eventsHaveNamespace = false
  private readonly finders: readonly Finder[] = [
    { suits: startsWithTimestamp, find: (text) => offsetsOf(TIMESTAMP, text) },
    { suits: holdsLabels, find: stepStarts },
    { suits: holdsEvents, find: (text) => this.eventStarts(text) },
    { suits: (bytes) => holdsObjects(bytes) && isOfCluster(bytes), find: (text) => offsetsOf(CLUSTER_OBJECT, text) },
  ]

  /** The ascending offsets at which records start in `bytes`; none when it looks like an ordinary long line. */
  recordStarts(bytes: Buffer): number[] {
    let text: string | undefined
    for (const { suits, find } of this.finders) {
      const starts = suits(bytes) ? find((text ??= bytes.toString('latin1'))) : []
      if (starts.length >= ENOUGH_RECORDS) return starts
    }
    return []
  }

  private eventStarts(text: string): number[] {
    if (text.includes('LAST SEEN')) this.eventsHaveNamespace = /NAMESPACE +LAST SEEN/.test(text)
    return offsetsOf(this.eventsHaveNamespace ? NAMESPACED_EVENT_ROW : EVENT_ROW, text)
  }
}

/** The search skips fastest to an event's type, so the columns before that are captured by looking back. */
function rowBeginningWith(columns: string): RegExp {
  const type = '(?:Normal|Warning)'
  return new RegExp(
    String.raw`${type}(?<=(?<![^ ])(${columns} {1,40})${type}) {1,40}[A-Z]\w{1,60} {1,60}[\w.]{1,80}/`,
    'g',
  )
}

function startsWithTimestamp(bytes: Buffer): boolean {
  return STARTS_WITH_TIMESTAMP.test(bytes.toString('latin1', 0, TIMESTAMP_REACH))
}

function holdsAny(...hints: string[]): Finder['suits'] {
  const encoded = hints.map((hint) => Buffer.from(hint))
  return (bytes) => encoded.some((hint) => bytes.includes(hint))
}

// Steps run one after another, so a label amid another's run is only something that step printed.
function stepStarts(text: string): number[] {
  const labels: { name: string; start: number }[] = []
  for (let start = text.indexOf('['); start >= 0; start = text.indexOf('[', start + 1)) {
    STEP_LABEL.lastIndex = start
    const name = STEP_LABEL.exec(text)?.[1]
    if (name !== undefined && isTaskLabel(name)) labels.push({ name, start })
  }
  const lastUse = new Map(labels.map((label) => [label.name, label.start]))
  if (labels.length - lastUse.size < ENOUGH_RECORDS - 1) return []

  const starts: number[] = []
  let current = ''
  for (const { name, start } of labels) {
    const interrupts = name !== current && (lastUse.get(current) ?? -1) > start
    if (interrupts && !name.includes(' : ')) continue
    current = name
    starts.push(start)
  }
  return starts
}

/** What a pattern captures lies before its match, and belongs to it. */
function offsetsOf(pattern: RegExp, text: string): number[] {
  const offsets: number[] = []
  for (let match; (match = pattern.exec(text));) offsets.push(match.index - (match[1]?.length ?? 0))
  return offsets
}
