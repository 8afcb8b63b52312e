import { keywordsOf, KeywordTable } from '../records/keywords.js'
import type { LogRecord } from '../records/record.js'
import type { Format } from './reader.js'

/** A service that was being waited for says so. */
export const CAME_UP =
  /\bready to accept\b|\bis (?:now )?(?:ready|up|healthy)\b|\baccepting connections\b|^\W{0,4}\w+ ready[.!]?$/i

const SIGNS = new KeywordTable([
  {
    keywords: ['ready to accept', 'accepting connections', ' ready', 'is up', 'is healthy', 'is now '],
    pattern: CAME_UP,
  },
  { keywords: ['success', 'succeeded'], pattern: /succe(?<=\bsucce)(?:ss(?:ful(?:ly)?)?|eded)\b/i },
  { keywords: ['condition met', 'as expected'], pattern: /\bcondition met\b|\bas expected$/i },
  {
    keywords: ['deleted', 'uninstalled', 'destroyed', 'created', 'configured'],
    pattern: /\b(?:deleted|uninstalled|destroyed|created|configured)(?: [\w"'./:-]+){0,3}\.?$/i,
  },
  {
    keywords: [
      'apply complete',
      'destroy complete',
      'destruction complete',
      'creation complete',
      'deployment complete',
    ],
    pattern: /\b(?:Apply|Destroy|Destruction|Creation|Deployment) complete\b/i,
  },
  {
    keywords: [' passed', ' passing'],
    pattern: / pass(?:ed\b(?<=\ball (?:tests|specs|checks) passed)|(?<=\b\d+(?: \w+)? pass)(?:ed|ing)\b)/i,
  },
  { keywords: ['0 failures', 'failures: 0'], pattern: /\b0 failures\b|\bFailures: 0, Errors: 0\b/i },
  {
    keywords: ['exit code 0', 'exited with code 0', '"exit_code":0', 'failed=0'],
    pattern: /\b(?:received exit|exited with) code 0\b|"exit_code":0\b|\bunreachable=0 +failed=0\b/i,
  },
  {
    keywords: ['ok  \t', 'ok (', 'test result: ok', '# fail: '],
    pattern: /^ok {2}\t|^OK \(\d+ tests?\b|\btest result: ok\.|^# FAIL: +0$/i,
  },
])
const NEGATED =
  /\b(?:not|no|never|until|unable|cannot|can't|couldn't|wait(?:ing)?|will|would|if|error:?)\s|\b[1-9]\d* (?:fail|error)|failed to|unsuccess/i

/** Lines that say something worked, which is how an earlier error is known to have been survived. */
export const successes: Format = {
  keywords: keywordsOf(SIGNS.entries),
  open: (outline) => ({
    read: (record) => {
      const { index, text } = record
      if (!isSuccess(record) || outline.failureAt(record)) return
      outline.successes.push({ index, text, scopes: outline.scopesOf(record) })
    },
  }),
}

export function isSuccess({ text, keywords }: LogRecord): boolean {
  return text.length <= 400 && SIGNS.select(keywords).some(({ pattern }) => pattern.test(text)) && !NEGATED.test(text)
}
