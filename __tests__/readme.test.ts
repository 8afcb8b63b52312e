import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, it } from '@jest/globals'

const readme = readFileSync('README.md', 'utf8')

it("shows what the README's first command really prints", () => {
  const [, ...words] = /```sh\n(.*)\n/.exec(readme)![1].split(' ')
  const rendered = execFileSync(process.execPath, [...words, '--format', 'markdown'], { encoding: 'utf8' })
  const shown = readme.match(/^>.*$/gm)!.map((line) => line.slice(2))
  expect(shown.join('\n')).toBe(rendered.slice(0, rendered.indexOf('<details>')).trim())
})
