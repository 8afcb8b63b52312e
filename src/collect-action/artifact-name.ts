import { randomBytes } from 'node:crypto'
import { parsedJson } from '../basics/json.js'
import { redact } from '../report/redact.js'

const MAX_LABEL = 100

/**
 * The main action reads what is named `faultmark`, and tells whose it is by the job's id and the leg's values. Those do
 * not tell apart two calls of a reusable workflow, two attempts or two steps, so the end is random.
 */
export function artifactName(job: string, matrixJson: string): string {
  const words = redact([job, ...valuesOf(parsedJson(matrixJson) ?? null)].join(' ')).match(/[\p{L}\p{N}]+/gu) ?? []
  const label = words.join('-').slice(0, MAX_LABEL)
  return ['faultmark-cluster', label, randomBytes(4).toString('hex')].filter(Boolean).join('-')
}

function valuesOf(value: unknown): unknown[] {
  return typeof value === 'object' ? Object.values(value ?? {}).flatMap(valuesOf) : [value]
}
