import { BUILT_IN_RULES } from '../rules/catalogue/index.js'
import { DEFAULT_CONFIG, type Config, type Guidance, type Ignores } from './config.js'
import { customRule } from './custom-rules.js'
import { LinearPattern, wildcardPattern } from './pattern.js'
import type { ConfigFile } from './schema.js'

/** Turns a file without mistakes into what the analysis uses. */
export function compile(file: ConfigFile): Config {
  const guidance = guidanceIn(file)
  const builtIn = BUILT_IN_RULES.filter(({ id }) => !file.disable?.includes(id)).map((rule) => ({
    ...rule,
    advice: guidance.get(rule.id)?.advice ?? rule.advice,
  }))
  const limits = Object.entries(file.limits ?? {}).filter(([, value]) => value !== null)
  return {
    rules: [...(file.rules ?? []).map(customRule), ...builtIn],
    guidance,
    ignores: ignoresIn(file),
    findSecrets: secretFinder(file.redact ?? []),
    limits: { ...DEFAULT_CONFIG.limits, ...Object.fromEntries(limits) },
    file,
    mistakes: [],
  }
}

export function secretFinder(sources: readonly string[]): Config['findSecrets'] {
  const patterns = sources.map((source) => new LinearPattern(source))
  return patterns.length > 0 ? (text) => patterns.flatMap((pattern) => pattern.spansIn(text, 'secret')) : undefined
}

function guidanceIn({ rules, overrides }: ConfigFile): Map<string, Guidance> {
  const guidance = new Map<string, Guidance>()
  for (const { id, runbook } of rules ?? []) guidance.set(id, { runbook: runbook ?? undefined })
  for (const [id, override] of Object.entries(overrides ?? {})) {
    guidance.set(id, { advice: override?.advice ?? undefined, runbook: override?.runbook ?? undefined })
  }
  return guidance
}

function ignoresIn({ ignore }: ConfigFile): Ignores {
  const isIgnoredPath = anyOf(ignore?.files?.map((name) => wildcardPattern(`**/${name.replace(/^\.?\/|\/$/g, '')}/*`)))
  return {
    line: anyOf(ignore?.lines?.map((source) => new LinearPattern(source))),
    // With a slash after it, a file is matched as the folders and archives around it are.
    file: isIgnoredPath && ((name) => isIgnoredPath(`${name.replaceAll('\\', '/')}/`)),
    job: anyOf(ignore?.jobs?.map(wildcardPattern)),
  }
}

function anyOf(patterns: readonly LinearPattern[] | undefined): ((text: string) => boolean) | undefined {
  return patterns && ((text) => patterns.some((pattern) => pattern.test(text)))
}
