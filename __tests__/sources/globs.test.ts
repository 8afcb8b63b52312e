import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { Glob } from '../../src/sources/disk/glob.js'
import { globInputs } from '../../src/sources/globs.js'
import { folderWith } from './folders.js'
import { unread } from './unpack.js'

const FILES = [
  '.git/x.log',
  '.hidden/h.log',
  'logs/a.log',
  'logs/b.txt',
  'logs/deep/c.log',
  'node_modules/p/n.log',
  'out/test (1) [gw0].txt',
  'top.log',
]
const cwd = folderWith(Object.fromEntries(FILES.map((name) => [name, 'text'])))
const ALL_OF_LOGS = ['logs/a.log', 'logs/b.txt', 'logs/deep/c.log']

test.each([
  [['*.log'], ['top.log']],
  [['./logs/*.log'], ['logs/a.log']],
  [['*/*.log'], ['.hidden/h.log', 'logs/a.log']],
  [['**/*.log'], ['.hidden/h.log', 'logs/a.log', 'logs/deep/c.log', 'top.log']],
  [['logs'], ALL_OF_LOGS],
  [['logs/**'], ALL_OF_LOGS],
  [['l?gs'], ALL_OF_LOGS],
  [['logs/*/'], ['logs/deep/c.log']],
  [['{logs/deep,.hidden}/*.log'], ['.hidden/h.log', 'logs/deep/c.log']],
  [['logs/{a,b}.*'], ['logs/a.log', 'logs/b.txt']],
  [['logs/[a].log'], ['logs/a.log']],
  [['out/test (1) [gw0].txt'], ['out/test (1) [gw0].txt']],
  [['logs', '!**/*.txt', '!logs/deep'], ['logs/a.log']],
  [['!**/deep', 'logs/**/*.log'], ['logs/a.log']],
  [
    ['.', '!logs', '!out/'],
    ['.hidden/h.log', 'top.log'],
  ],
  [['node_modules/**/*.log'], ['node_modules/p/n.log']],
  [
    ['**/node_modules/*/*.log', '**/.git/*'],
    ['node_modules/p/n.log', '.git/x.log'],
  ],
  [['top.log', '', ' *.log '], ['top.log']],
])('%j finds %j', async (patterns, names) => {
  const { inputs, problems } = await globInputs(patterns, cwd)
  expect(inputs.map((input) => input.name)).toEqual(names)
  expect(problems).toEqual([])
})

test('absolute patterns work, and names are relative only inside the working folder', async () => {
  const outside = folderWith({ 'o.log': '' })
  const { inputs } = await globInputs([`${cwd}/*.log`, `${outside}/**/*.log`], cwd)
  expect(inputs.map((input) => input.name)).toEqual(['top.log', `${outside}/o.log`])
})

test('a folder that exists may have wildcard characters in its name', async () => {
  const folder = join(folderWith({ 'run [1]/test (20)/a.log': '' }), 'run [1]')
  const { inputs } = await globInputs(['test (20)/*.log'], folder)
  expect(inputs.map((input) => input.name)).toEqual(['test (20)/a.log'])
})

test('a pattern can go through a link to a folder that it also passes by its own name', async () => {
  const folder = folderWith({ 'job/a-run/x.log': '' })
  symlinkSync('a-run', join(folder, 'job/latest'))
  expect((await globInputs(['**/latest/*.log'], folder)).inputs.map((input) => input.name)).toEqual([
    'job/latest/x.log',
  ])
})

test('each pattern without a match is named', async () => {
  const { inputs, problems } = await globInputs(['*.xml', 'missing/**', 'top.log/*', 'top.log'], cwd)
  expect(inputs).toHaveLength(1)
  expect(problems).toEqual(['*.xml', 'missing/**', 'top.log/*'].map((pattern) => unread(`No file matches ${pattern}.`)))
})

test('only a file named in full counts as asked for', async () => {
  const { inputs } = await globInputs(['top.log', 'logs/*.log'], cwd)
  expect(inputs.map((input) => input.discovered ?? false)).toEqual([false, true])
})

test.each([
  ['*.log', 'logs', false],
  ['job-*/logs/*.log', 'job-1/logs', true],
  ['job-*/logs/*.log', 'job-1/build', false],
  ['job-*/**/*.log', 'job-1/a/b', true],
  ['job-*/**/*.log', 'other', false],
])('whether %s leads into %s is %s', (pattern, folder, expected) => {
  expect(new Glob(pattern, cwd).mayReachInto(join(cwd, folder))).toBe(expected)
})
