import { expect, it } from '@jest/globals'
import { parseConfig } from '../../src/config/parse.js'
import { starterRule } from '../../src/report/starter-rule.js'
import { faultsOf } from '../../src/rules/examples.js'
import { actionsLog, diagnoseText } from '../support/diagnose.js'

const offerFor = async (output: string) =>
  starterRule(await diagnoseText(actionsLog({ run: 'make', output, exitCode: 1 })))

it.each([
  ['ERROR: batch 17 of job 3fa9c01 was refused', 'ERROR: batch 204 of job 77b0e2d was refused'],
  ["ERROR: can't use `a|b` (see [x] at $HOME/*.c?) {sic} # here", undefined],
  [String.raw`ERROR: the seed was refused\n\"twice\"`, undefined],
  ['ERROR: the gateway refused us with password=hunter2', 'ERROR: the gateway refused us with password=other'],
  [`ERROR: ${'très long 😀 '.repeat(60)}`, undefined],
])('gives for %s a rule that passes its test and fits the next occurrence', async (line, next = line) => {
  const offer = (await offerFor(line)).join('\n')
  const { mistakes, rules } = parseConfig(offer, 'f.yml')
  expect([mistakes, rules[0].isCustom, faultsOf(rules[0], rules)]).toEqual([[], true, []])
  expect(rules[0].patterns[0].test(next)).toBe(true)
  expect(offer).not.toContain('hunter2')
})

it.each(['', 'curl: (6) Could not resolve host: example.test'])('gives none for the output %j', async (output) => {
  expect(await offerFor(output)).toEqual([])
})
