import { following, type LogRecord } from '../../records/record.js'

/** What the runner prints before a step's own output. */
export interface Header {
  /** The index of its last record. */
  readonly end: number
  /** Undefined for an action. */
  readonly script: readonly string[] | undefined
  /** Where an action was told to run. */
  readonly directory: string | undefined
}

const ACTION = /^Run (?:[\w.-]+\/[\w./-]+@\S+|\.\/\S*|docker:\/\/\S+)$/
const SETTINGS = /^\s*(?:shell: |with:$|env:$)/
/** The page shows a step's duration above its header. */
const DURATION = /^(?:\d+[hms] ?){1,3}$/
const WORKING_DIRECTORY = /^ +working[-_]directory: (\S+)$/
/** A script's end is where it fails, so that is the part to keep. */
const KEPT_SCRIPT = { lines: 200, characters: 300 }

/** The header that begins at a record, unless that is only a program's own "Run ...". */
export function headerAt(first: LogRecord): Header | undefined {
  const isMarked = first.marker === 'group'
  const body: LogRecord[] = []
  let end = first.index
  for (const record of following(first)) {
    if (record.marker === 'group' || (!isMarked && !/^(?: {2}|$)/.test(record.text))) break
    end = record.index
    if (record.marker === 'endgroup') break
    body.push(record)
  }

  const settings = body.findIndex(({ text }) => SETTINGS.test(text))
  const isAction = ACTION.test(first.text) && !body.some(({ text }) => /^\s*shell: /.test(text))
  if (settings < 0)
    return isAction || isFolded(first, body) ? foldedHeader(first, isAction, isMarked ? end : first.index) : undefined
  const hasShell = body.some(({ text }) => /^\s*shell: /.test(text))
  const script = hasShell ? scriptIn(body.slice(0, settings)) : undefined
  const inputs = script ? [] : body.slice(settings)
  return { end, script, directory: inputs.map(({ text }) => WORKING_DIRECTORY.exec(text)?.[1]).find(Boolean) }
}

/** A header whose group is empty, or was closed when the page was copied. */
function isFolded(first: LogRecord, body: readonly LogRecord[]): boolean {
  return first.marker === 'group' ? body.length === 0 : first.index === 0 || DURATION.test(first.previous()?.text ?? '')
}

function foldedHeader(first: LogRecord, isAction: boolean, end: number): Header {
  const isScript = !isAction && first.marker === ''
  return { end, script: isScript ? [first.text.replace(/^Run /, '')] : undefined, directory: undefined }
}

function scriptIn(records: readonly LogRecord[]): string[] {
  return records
    .map(({ prefix, text }) => (prefix + text).trim())
    .filter((line) => line !== '' && !line.startsWith('#') && line.length <= KEPT_SCRIPT.characters)
    .slice(-KEPT_SCRIPT.lines)
}
