import { findAmong, following } from '../../records/record.js'
import type { Format } from '../reader.js'

const STARTS = 'Starting: '
const RULE = /^={70,}$/
const HEADER_RECORDS = 10

/** Azure Pipelines, where each task is a step. Its `##[error]` is read like that of Actions, and fails the step. */
export const azure: Format = {
  keywords: ['##[section]Starting: ', '##[section]Finishing: '],
  open: (outline) => ({
    read: (record) => {
      if (record.marker !== 'section') return
      if (!record.text.startsWith(STARTS)) {
        outline.end('step', record, 'passed')
        if (record.text === 'Finishing: Finalize Job') outline.endJob('passed')
        return
      }
      const step = outline.begin('step', record.text.slice(STARTS.length), record)
      // A task describes itself between two rules.
      const [opening] = following(record, 1)
      const closing =
        opening && RULE.test(opening.text) ? findAmong(following(opening, HEADER_RECORDS), RULE) : undefined
      step.outputStart = (closing ?? record).index + 1
    },
  }),
}
