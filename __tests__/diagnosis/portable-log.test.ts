import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { expect, it } from '@jest/globals'
import { collect } from '../../src/diagnosis/collect/collect.js'
import { Vocabulary } from '../../src/diagnosis/collect/vocabulary.js'
import { diagnose } from '../../src/diagnosis/diagnose.js'
import type { ScannedLog } from '../../src/diagnosis/job-log.js'
import { Locator } from '../../src/diagnosis/locator.js'
import { fromPortable, toPortable } from '../../src/diagnosis/portable-log.js'
import { BUILT_IN_RULES } from '../../src/rules/catalogue/index.js'
import { localInputs } from '../../src/sources/local.js'
import { FORMATS } from '../../src/structure/formats.js'
import { CASES } from '../support/cases.js'

const vocabulary = new Vocabulary(FORMATS, BUILT_IN_RULES)

/** The names of the classes of all that a value holds. */
function classesIn(root: object): Set<string> {
  const seen = new Set([root])
  for (const value of seen) {
    const members = value instanceof Map || value instanceof Set ? [...value].flat() : Object.values(value)
    for (const member of members) if (Object(member) === member) seen.add(member)
  }
  return new Set([...seen].map((value) => Object.getPrototypeOf(value)?.constructor.name ?? 'Object'))
}

function diagnosisOf(logs: ScannedLog[]): string {
  const jobLogs = logs.map((log) => ({ ...log, isOwnLog: false, url: undefined, reportedSteps: [] }))
  return JSON.stringify(diagnose(jobLogs, 'unknown', new Locator()))
}

it('keeps only plain data of a log, and diagnoses a copy of it the same', async () => {
  for (const { folder, logs: names } of CASES) {
    const logs = []
    const { inputs } = await localInputs(names.map((name) => join(folder, name)))
    for (const input of inputs) logs.push(await collect(input.name, input.open(), vocabulary))
    const portable = logs.map(toPortable)
    expect(['Object', 'Array', 'Map', 'Set', 'RegExp', 'Float64Array']).toEqual(
      expect.arrayContaining([...classesIn(portable)]),
    )
    const copies = portable.map((log) => fromPortable(deserialize(serialize(log)), BUILT_IN_RULES, undefined))
    expect(diagnosisOf(copies)).toBe(diagnosisOf(logs))
  }
})
