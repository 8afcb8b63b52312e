import type { LogRecord } from '../../records/record.js'
import type { VersionKind } from './version.js'

/** One way in which a tool prints what it has installed or is about to use. */
export interface VersionForm {
  readonly kind: VersionKind
  /** Every line that it reads holds one of these, in any case. They should be rare, as each wakes it. */
  readonly keywords: readonly string[]
  /** With the groups `name` and `version`. */
  readonly pattern: RegExp
  readonly examples: {
    /** What tools printed, each with the `name version` pairs to be read from it. */
    readonly match: Readonly<Record<string, string>>
    readonly ignore: readonly string[]
  }
}

export function versionsOn({ text }: LogRecord, { pattern }: VersionForm): [name: string, version: string][] {
  const { name, version } = pattern.exec(text)?.groups ?? {}
  return name && version ? [[name, version]] : []
}
