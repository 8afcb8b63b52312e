import { following } from '../../records/record.js'
import { parsedFormat } from '../reader.js'

/** What a job checked out: the merge that GitHub makes of a pull request, or else some other commit. */
export interface Checkout {
  readonly merge: string | undefined
}

const CHECKED_OUT =
  /^(?:HEAD is now at (?<sha>[\da-f]{7,40}) (?<merge>Merge [\da-f]{40} into )?|Switched to a new branch ')/
const WHOLE_SHA = /^'?([\da-f]{40})'?$/
/** actions/checkout prints the commit's whole name a few lines further down. */
const REACH = 5

export const checkouts = parsedFormat(['HEAD is now at ', 'Switched to a new branch'], () => ({
  parse: (record) => {
    const groups = CHECKED_OUT.exec(record.text)?.groups
    if (!groups) return undefined
    const { sha = '', merge } = groups
    const whole = [...following(record, REACH)]
      .map(({ text }) => WHOLE_SHA.exec(text)?.[1])
      .find((each) => each?.startsWith(sha))
    return { checkout: { merge: merge && (whole ?? sha) } }
  },
}))
