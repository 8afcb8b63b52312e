import { counted } from '../basics/prose.js'
import { DEFAULT_CONFIG, DEFAULT_CONFIG_PATH, type Config } from '../config/config.js'
import { nearest } from '../config/nearest.js'
import { inert } from '../report/plain.js'
import { faultsOf, lineOf } from '../rules/examples.js'
import type { Rule } from '../rules/rule.js'
import { UsageError, type RulesCommand } from './arguments.js'
import { EXIT } from './exit.js'
import { findConfig } from './find-config.js'
import { print, printProblem } from './output.js'

/** Runs `faultmark rules`, and gives its exit status. */
export async function runRules(command: RulesCommand): Promise<number> {
  const config = await findConfig(command.config)
  for (const mistake of config.mistakes) printProblem(mistake)
  if (config.mistakes.length > 0) return EXIT.notDone
  if (command.action === 'test') return test(config)
  await print(inert(command.action === 'show' ? show(command.id, config) : list(config)))
  return EXIT.done
}

function list({ rules }: Config): string {
  const widthOf = (field: 'id' | 'cause'): number => Math.max(...rules.map((rule) => rule[field].length))
  const widths = { id: widthOf('id'), cause: widthOf('cause') }
  return rules
    .map(({ id, cause, titles, isCustom }) => {
      const title = `${titles.at(-1) ?? '(the error itself)'}${isCustom ? ' (custom)' : ''}`
      return `${id.padEnd(widths.id)}  ${cause.padEnd(widths.cause)}  ${title}\n`
    })
    .join('')
}

function show(id: string, config: Config): string {
  const rule = config.rules.find((each) => each.id === id)
  if (!rule) throw new UsageError(whyNoRule(id, config))
  const fields = {
    id,
    origin: rule.isCustom ? 'custom' : 'built in',
    cause: rule.cause,
    strength: rule.strength,
    transient: String(rule.transient ?? false),
    title: rule.titles,
    meaning: rule.meaning,
    advice: rule.advice,
    runbook: config.guidance.get(id)?.runbook,
    pattern: rule.patterns.map(({ source }) => source),
    unless: rule.unless?.source,
    keywords: rule.keywords.length > 0 ? rule.keywords : 'none, so every line is tried',
    matches: rule.examples.match.map(lineOf),
    ignores: rule.examples.ignore,
  }
  return Object.entries(fields)
    .flatMap(([name, values = []]) =>
      [values].flat().map((value, index) => `${(index === 0 ? name : '').padEnd(11)}${value}\n`),
    )
    .join('')
}

function whyNoRule(id: string, { rules }: Config): string {
  if (DEFAULT_CONFIG.rules.some((rule) => rule.id === id)) return `the config file disables the rule ${id}`
  const meant = nearest(
    id,
    rules.map((rule) => rule.id),
  )
  return `no rule is called "${id}"${meant === undefined ? '' : `; did you mean ${meant}?`}`
}

async function test({ rules }: Config): Promise<number> {
  const custom = rules.filter((rule) => rule.isCustom)
  if (custom.length === 0)
    printProblem(`no custom rules in --config or ${DEFAULT_CONFIG_PATH}; testing the built-in ones`)
  const results = (custom.length > 0 ? custom : rules).map((rule) => ({ rule, faults: faultsOf(rule, rules) }))
  const failed = results.filter(({ faults }) => faults.length > 0).length
  const lines = results.flatMap(({ rule, faults }) => [
    `${resultOf(rule, faults).padEnd(10)}${rule.id}`,
    ...faults.map((fault) => `  ${fault}`),
  ])
  await print(inert(`${lines.join('\n')}\n\n${counted(results.length, 'rule')}, ${failed} failed\n`))
  return failed > 0 ? EXIT.checkFailed : EXIT.done
}

function resultOf({ examples }: Rule, faults: readonly string[]): string {
  if (faults.length > 0) return 'FAILED'
  return examples.match.length > 0 ? 'ok' : 'untested'
}
