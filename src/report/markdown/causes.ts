import { counted } from '../../basics/prose.js'
import { jobsOf, LOCAL_JOB } from '../jobs.js'
import { whoseOf } from '../next-action.js'
import { whoFailed } from '../overview.js'
import type { Finding, Report } from '../report.js'
import { causeLine, findingBlocks, locationCell } from './finding.js'
import type { Stage } from './stages.js'
import { folded, table } from './syntax.js'

/** A table of several causes, and a folded section for each. */
export function causeBlocks(causes: readonly Finding[], report: Report, stage: Stage): string[] {
  const failers = causes.map((cause) => whoFailed(cause, report))
  const rows = causes.slice(0, stage.rows).map((cause, index) => {
    const [job, ...others] = jobsOf(cause, report)
    return [
      { text: failers[index] ?? '', url: others.length === 0 ? job?.url : undefined },
      { text: cause.title },
      locationCell(cause.location, report),
      { text: whoseOf(cause) },
    ]
  })
  const isLocal = report.jobs.every(({ id }) => id === LOCAL_JOB)
  return [
    table([isLocal ? 'Step' : 'Job', 'Why', 'Where', 'Whose'], rows),
    causes.length > rows.length ? `And ${counted(causes.length - rows.length, 'more cause')}.` : '',
    ...causes.slice(0, stage.causes).flatMap((cause, index) => {
      const who = failers[index] ?? ''
      const isAlone = who !== '' && failers.indexOf(who) === failers.lastIndexOf(who)
      const byNumber = `Details: cause ${index + 1}, ${cause.cause}`
      const blocks = [causeLine(cause, report), ...findingBlocks(cause, report, stage)]
      return folded(isAlone ? `Details: ${who.replaceAll('`', '')}` : byNumber, blocks, byNumber)
    }),
  ]
}
