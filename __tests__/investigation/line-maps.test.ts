import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { byPatch, byText } from '../../src/investigation/line-maps.js'
import { folderWith } from '../support/command-line.js'

const cwd = folderWith()

function patchBetween(earlier: string, later: string, context: number): string {
  writeFileSync(join(cwd, 'a'), earlier)
  writeFileSync(join(cwd, 'b'), later)
  const { stdout } = spawnSync('git', ['diff', '--no-index', `-U${context}`, 'a', 'b'], { cwd, encoding: 'utf8' })
  return stdout.slice(Math.max(0, stdout.indexOf('@@')))
}

test('a line that both versions have keeps its identity, by a patch of Git and by the text', () => {
  const fates = fc.array(fc.constantFrom('kept', 'kept', 'kept', 'added', 'removed'), {
    minLength: 1,
    maxLength: 40,
    size: 'max',
  })
  fc.assert(
    fc.property(fates, fc.constantFrom(0, 3), (lines, context) => {
      const without = (fate: string) => lines.flatMap((each, index) => (each === fate ? [] : `${each} ${index}\n`))
      const [earlier, later] = [without('added'), without('removed')]
      const texts = [earlier.join(''), later.join('')] as const
      const kept = later.filter((line) => earlier.includes(line))
      for (const map of [byPatch(patchBetween(...texts, context)), byText(...texts)]) {
        expect(kept.map((line) => earlier[map(later.indexOf(line) + 1) - 1])).toEqual(kept)
      }
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('of equal lines, the text takes the one with the same neighbours', () => {
  expect(byText('a\n}\nb\n}\n', 'x\ny\na\n}\nb\n}\n')(4)).toBe(2)
})
