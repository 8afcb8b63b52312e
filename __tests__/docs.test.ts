import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from '@jest/globals'
import { parseConfig } from '../src/config/parse.js'
import { DEFAULT_READ_LIMITS } from '../src/sources/limits.js'
import { run } from './support/command-line.js'
import { fixture } from './support/diagnose.js'

it('keeps the inputs and outputs in docs/action.md current', () => {
  expect(run(process.execPath, ['scripts/generate-action-docs.js', '--check'], {})).toMatchObject({
    status: 0,
    stderr: '',
  })
})

it('shows in docs/configuration.md the file that the tests use, every limit and a real mistake', () => {
  const page = readFileSync('docs/configuration.md', 'utf8')
  const [mistake] = parseConfig('ignore:\n  line: x', '.github/faultmark.yml').mistakes
  const limits = Object.keys(DEFAULT_READ_LIMITS).map((limit) => `\`${limit}\``)
  expect([fixture('config/faultmark.yml'), mistake, ...limits].filter((text) => !page.includes(text))).toEqual([])
})

it('links only to pages and headings that exist, and from the README to every page', () => {
  const pages = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? join('docs', name) : []))
  const prose = (page: string) => readFileSync(page, 'utf8').replace(/^(`{3,})[^]*?^\1$/gm, '')
  const anchorsOf = (page: string) =>
    Array.from(prose(page).matchAll(/^#+ (.+)/gm), ([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const linksOf = (page: string) =>
    Array.from(prose(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g), ([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    }))

  const broken = ['README.md', ...pages]
    .flatMap(linksOf)
    .filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)))

  expect(broken).toEqual([])
  expect(linksOf('README.md').map(({ target }) => target)).toEqual(expect.arrayContaining(pages))
})
