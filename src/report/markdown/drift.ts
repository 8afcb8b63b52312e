import { distinct } from '../../basics/lists.js'
import { counted } from '../../basics/prose.js'
import { driftEntry } from '../drift.js'
import { causesOf, type Report } from '../report.js'
import type { Stage } from './stages.js'
import { bullets, folded, prose } from './syntax.js'

/** All that has moved in the failed jobs. Most of it is innocent, so it is folded. */
export function driftBlocks(report: Report, stage: Stage): string[] {
  const entries = distinct(causesOf(report).flatMap(({ drift = [] }) => drift.map(driftEntry)))
  const label = `${counted(entries.length, 'version')} moved since the last pass`
  return stage.failures > 0 ? folded(label, bullets(entries.map(prose), stage.failures, 'version')) : []
}
