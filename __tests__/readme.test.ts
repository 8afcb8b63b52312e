import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from '@jest/globals'
import { faultmarkIn, folderWith, run } from './support/command-line.js'
import { commentIn } from './support/github/scenes.js'

const readme = readFileSync('README.md', 'utf8')
const pictured = readFileSync('docs/pictures/one-cause.md', 'utf8')
const blocksOf = (language: string) =>
  Array.from(readme.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)\n\`\`\``, 'gm')), ([, block]) => block)

it('pictures the comment that the action writes (run `npm run picture`)', async () => {
  const unfolded = (markdown: string) => markdown.split('<details>')[0]
  expect(unfolded(pictured)).toBe(unfolded(await commentIn('one-cause')))
  expect(pictured.replace(/[*`]/g, '')).toContain(/!\[(.+)\]/.exec(readme)![1])
})

it('has a first command that explains the same failure', () => {
  const [, ...words] = blocksOf('sh')[0].split(' ')
  const { stdout } = run(process.execPath, [...words, '--format', 'markdown'], {})
  expect(pictured).toContain(/^\*\*(.*)/.exec(stdout)![1])
})

it('leads from an unknown failure to a rule that names it', () => {
  const cwd = folderWith()
  // The installation has a test of its own.
  const [, writeLog, ...commands] = blocksOf('sh').slice(2).join('\n').split('\n')
  const [explain, test, preview] = commands.map(
    (command) => () => faultmarkIn(cwd, ...command.split(' ').slice(2)).stdout,
  )

  run('sh', ['-c', writeLog], { cwd })
  expect(explain()).toContain('unknown, low confidence')
  mkdirSync(join(cwd, '.github'))
  writeFileSync(join(cwd, '.github/faultmark.yml'), blocksOf('yaml').at(-1)!)
  expect(test()).toContain('1 rule, 0 failed')
  expect(preview()).toMatch(/^\*\*The licence pool `solver-eu` has no seats left/)
})
