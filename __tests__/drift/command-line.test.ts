import { beforeAll, expect, test } from '@jest/globals'
import { faultmarkIn, folderWith } from '../support/command-line.js'
import { realDrift } from '../support/drift.js'

let folder: string
beforeAll(async () => {
  const { passed, broken, ownFault } = await realDrift()
  folder = folderWith({ 'passed.log': passed, 'broken.log': broken, 'own-fault.log': ownFault })
})

const explain = (log: string, format: string) =>
  faultmarkIn(folder, log, '--baseline', 'passed.log', '--format', format).stdout.replace(/\s+/g, ' ')
const driftIn = (log: string) => JSON.parse(explain(log, 'json')).findings[0].drift

test('a release that npm really installed, and that breaks the job, is named with its pin', () => {
  expect(driftIn('broken.log')).toEqual([
    { name: 'price-parser', from: '1.4.0', to: '2.0.0', kind: 'npm', tie: 'raised-inside' },
  ])
  for (const format of ['text', 'markdown']) {
    expect(explain('broken.log', format)).toContain(
      '`price-parser` went from 1.4.0 to 2.0.0 since this job last passed, and the error is raised inside it. ' +
        'Pin `price-parser@1.4.0` until the job works with 2.0.0.',
    )
  }
})

test("a harmless release beside the project's own mistake is only listed", () => {
  expect(driftIn('own-fault.log')).toEqual([{ name: 'price-parser', from: '1.4.0', to: '1.5.0', kind: 'npm' }])
  const [text, markdown] = [explain('own-fault.log', 'text'), explain('own-fault.log', 'markdown')]
  expect(text).toContain('Moved since the last pass: `price-parser` from 1.4.0 to 1.5.0.')
  expect(markdown).toContain(
    '<summary>1 version moved since the last pass</summary> - `price-parser` from 1.4.0 to 1.5.0',
  )
  expect(text + markdown).not.toContain('Pin ')
})
