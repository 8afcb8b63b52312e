import type { SecretFinder } from '../report/redact/span.js'
import { BUILT_IN_RULES } from '../rules/catalogue/index.js'
import type { Rule } from '../rules/rule.js'
import { DEFAULT_READ_LIMITS, type ReadLimits } from '../sources/limits.js'
import type { ConfigFile } from './schema.js'

export const DEFAULT_CONFIG_PATH = '.github/faultmark.yml'

/** A config file, checked and compiled. docs/configuration.md describes the file. */
export interface Config {
  /** The rules in force, in precedence order: the custom ones, then the built-in ones that are not disabled. */
  readonly rules: readonly Rule[]
  /** By rule id. */
  readonly guidance: ReadonlyMap<string, Guidance>
  readonly ignores: Ignores
  /** Finds the secrets that only this team knows the form of. */
  readonly findSecrets?: SecretFinder
  /** The file may name secrets that `findSecrets` does not find, as it could not be read or understood. */
  readonly hasUnknownSecrets?: boolean
  readonly limits: ReadLimits
  /** What it was compiled from, so that a worker can compile its own. */
  readonly file?: ConfigFile
  /** Why the file is not in force, a sentence each. */
  readonly mistakes: readonly string[]
}

/** What a team tells the readers of a rule's findings. */
export interface Guidance {
  readonly advice?: string
  readonly runbook?: string
}

export interface Ignores {
  readonly line?: (text: string) => boolean
  readonly file?: (name: string) => boolean
  readonly job?: (name: string) => boolean
}

export const DEFAULT_CONFIG: Config = {
  rules: BUILT_IN_RULES,
  guidance: new Map(),
  ignores: {},
  limits: DEFAULT_READ_LIMITS,
  mistakes: [],
}

/** What a report says of a config that is not in force. */
export function warningsOf({ mistakes, findSecrets }: Config): string[] {
  if (mistakes.length === 0) return []
  const unredacted = findSecrets ? '' : ' Any `redact` patterns in it were not applied.'
  return ['The config file was set aside, and the built-in rules were used.' + unredacted, ...mistakes]
}
