import type { Format } from './reader.js'

/** A service that was being waited for says so. */
export const CAME_UP =
  /\bready to accept\b|\bis (?:now )?(?:ready|up|healthy)\b|\baccepting connections\b|^\W{0,4}\w+ ready[.!]?$/i

const SUCCESS = new RegExp(
  [
    CAME_UP.source,
    String.raw`\ball (?:tests|specs|checks) passed\b|\breceived exit code 0\b|\bunreachable=0 +failed=0\b|\bas expected$`,
    String.raw`\bsuccess(?:ful(?:ly)?)?\b|\bsucceeded\b|\bcondition met\b`,
    String.raw`\b(?:deleted|uninstalled|destroyed|created|configured)(?: [\w"'./:-]+){0,3}\.?$`,
    String.raw`\b(?:Apply|Destroy|Destruction|Creation|Deployment) complete\b`,
    String.raw`\b\d+ (?:\w+ )?pass(?:ed|ing)\b|\b0 failures\b|\bFailures: 0, Errors: 0\b|\bexited with code 0\b|"exit_code":0\b`,
    String.raw`^ok {2}\t|^OK \(\d+ tests?\b|\btest result: ok\.|^# FAIL: +0$`,
  ].join('|'),
  'i',
)
const NEGATED =
  /\b(?:not|no|never|until|unable|cannot|can't|couldn't|wait(?:ing)?|will|would|if|error:?)\s|\b[1-9]\d* (?:fail|error)|failed to|unsuccess/i

/** Lines that say something worked, which is how an earlier error is known to have been survived. */
export const successes: Format = {
  keywords: [
    ...['success', 'succeeded', 'condition met', 'deleted', 'uninstalled', 'destroyed', 'created', 'configured'],
    ...['apply complete', 'destroy complete', 'destruction complete', 'creation complete', 'ready to accept'],
    ...['deployment complete', 'accepting connections', ' ready', 'exit code 0', 'failed=0', 'as expected'],
    ...['is up', 'is healthy', ' passed', ' passing', '0 failures', 'failures: 0'],
    ...['exited with code 0', '"exit_code":0', 'ok  \t', 'ok (', 'test result: ok', '# fail: '],
  ],
  open: (outline) => ({
    read: (record) => {
      const { index, text } = record
      if (!isSuccess(text) || outline.failureAt(record)) return
      outline.successes.push({ index, text, scopes: outline.scopesOf(record) })
    },
  }),
}

export function isSuccess(text: string): boolean {
  return text.length <= 400 && SUCCESS.test(text) && !NEGATED.test(text)
}
