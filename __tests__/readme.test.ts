import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from '@jest/globals'
import { faultmarkIn, folderWith, run } from './support/command-line.js'
import { commentIn } from './support/github/scenes.js'

const readme = readFileSync('README.md', 'utf8')
const pictured = readFileSync('docs/pictures/one-cause.md', 'utf8')
const blocksOf = (language: string) =>
  Array.from(readme.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)\n\`\`\``, 'gm')), ([, block]) => block)

it.each(['one-cause', 'six-causes'] as const)(
  'pictures %s as the action writes it (run `npm run picture`)',
  async (scene) => {
    const unfolded = (markdown: string) => markdown.split('<details>')[0]
    const saved = readFileSync(`docs/pictures/${scene}.md`, 'utf8')
    expect(unfolded(saved)).toBe(unfolded(await commentIn(scene)))
    expect(saved.replace(/[*`]/g, '')).toContain(new RegExp(`!\\[(.+)\\]\\(.*${scene}`).exec(readme)![1])
  },
)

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
