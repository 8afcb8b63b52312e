import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, it } from '@jest/globals'
import { commitAll, folderWith, git, run } from './support/command-line.js'

it('moves the major tag to the latest release, and to no other', () => {
  const [origin, cwd] = [folderWith(), folderWith()]
  git(origin, 'init', '--bare')
  for (const version of ['1.9.0', '1.10.0']) {
    writeFileSync(join(cwd, 'package.json'), JSON.stringify({ version }))
    commitAll(cwd)
    git(cwd, 'tag', '--message', version, `v${version}`)
  }
  git(cwd, 'remote', 'add', 'origin', origin)
  const release = (tag: string) => run(resolve('scripts/move-major-tag.sh'), [tag], { cwd })

  expect([release('v1.10.0').status, release('v1.9.0').status]).toEqual([0, 0])
  git(cwd, 'tag', 'v1.11.0')
  expect(release('v1.11.0')).toMatchObject({ status: 1, stderr: expect.stringContaining('says 1.10.0') })
  expect(git(origin, 'rev-parse', 'v1')).toBe(git(cwd, 'rev-parse', 'v1.10.0^{commit}'))
})
