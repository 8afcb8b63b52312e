import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { expect, test } from '@jest/globals'
import { CHUNK_BYTES } from '../../src/sources/byte-reader.js'
import { localInputs } from '../../src/sources/local.js'
import { zip } from '../support/archives.js'
import { folderWith } from './folders.js'
import { harmless, unpack, unread } from './unpack.js'

async function namesIn(folder: string, paths = [folder]): Promise<string[]> {
  const { inputs, problems } = await localInputs(paths)
  expect(problems).toEqual([])
  return inputs.map((input) => relative(folder, input.name))
}

test('a file is read under the name it was given', async () => {
  const path = relative('.', join(folderWith({ 'logs.zip': await zip({ a: 'text' }) }), 'logs.zip'))
  const { inputs } = await localInputs([path])
  expect(await unpack(inputs[0])).toEqual({ files: { [`${path}/a`]: 'text' }, problems: [] })
})

test.each([
  ['stayed as it was', CHUNK_BYTES, CHUNK_BYTES],
  ['grown by a byte', 100, 101],
  ['grown by more than a chunk', CHUNK_BYTES, 3 * CHUNK_BYTES + 7],
  ['shrunk', CHUNK_BYTES + 1, 100],
])('a file that has %s since it was listed is read to its end', async (_, listed, length) => {
  const textOf = (bytes: number) => Buffer.alloc(bytes, 'a line of text\n').toString()
  const path = join(folderWith({ log: textOf(listed) }), 'log')
  const { inputs } = await localInputs([path])
  writeFileSync(path, textOf(length))
  expect(await unpack(inputs[0])).toEqual({ files: { [path]: textOf(length) }, problems: [] })
})

test('a folder is read recursively and sorted, without .git', async () => {
  const folder = folderWith({ b: '', 'a/z': '', 'a/.hidden': '', C: '', '.git/HEAD': '' })
  expect(await namesIn(folder)).toEqual(['C', 'a/.hidden', 'a/z', 'b'])
})

test('links are followed, and loops end', async () => {
  const folder = folderWith({ 'a/log': '' })
  symlinkSync(folder, join(folder, 'a/up'))
  symlinkSync('self', join(folder, 'self'))
  symlinkSync(folderWith({ log: '' }), join(folder, 'outside'))
  expect(await namesIn(folder)).toEqual(['a/log', 'outside/log'])
})

test('folders that all link to each other do not multiply', async () => {
  const names = [...'abcdefghijkl']
  const folder = folderWith(Object.fromEntries(names.map((name) => [`${name}/log`, ''])))
  for (const from of names) for (const to of names) symlinkSync(join(folder, to), join(folder, from, to))
  expect(await namesIn(folder)).toHaveLength(names.length)
})

test('a file reached twice is one input', async () => {
  const folder = folderWith({ a: '' })
  symlinkSync('a', join(folder, 'link'))
  expect(await namesIn(folder, [join(folder, 'a'), folder, join(folder, 'link')])).toEqual(['a'])
})

test('an empty file is remarked on only when it is asked for by name', async () => {
  const folder = folderWith({ asked: '', found: '' })
  const { inputs } = await localInputs([folder, join(folder, 'asked')])
  const results = await Promise.all(inputs.map((input) => unpack(input)))
  expect(results.flatMap(({ problems }) => problems)).toEqual([
    harmless(`Nothing to read in ${folder}/asked: it is empty.`),
  ])
})

test('a missing path, a dangling link and an empty folder are named, and the rest is kept', async () => {
  const folder = folderWith({ 'full/log': '' })
  mkdirSync(join(folder, 'empty'))
  symlinkSync('gone', join(folder, 'full/link'))
  const { inputs, problems } = await localInputs(['missing', 'empty', 'full'].map((name) => join(folder, name)))
  expect(inputs.map((input) => input.name)).toEqual([`${folder}/full/log`])
  expect(problems).toEqual([
    unread(`Could not read ${folder}/missing: it does not exist.`),
    harmless(`Nothing to read in ${folder}/empty: the folder holds no files.`),
    unread(`Could not read ${folder}/full/link: it does not exist.`),
  ])
})

test('a file that vanishes before it is read is named', async () => {
  const path = join(folderWith({ log: 'text' }), 'log')
  const { inputs } = await localInputs([path])
  rmSync(path)
  expect((await unpack(inputs[0])).problems).toEqual([unread(`Could not read ${path}: it does not exist.`)])
})

test('a named pipe is read when it is asked for, and left alone in a folder', async () => {
  const folder = folderWith({ log: '' })
  const pipe = join(folder, 'pipe')
  execFileSync('mkfifo', [pipe])
  expect(await namesIn(folder)).toEqual(['log'])
  const { inputs } = await localInputs([pipe])
  const [{ files }] = await Promise.all([unpack(inputs[0]), writeFile(pipe, await zip({ a: 'text' }))])
  expect(files).toEqual({ [`${pipe}/a`]: 'text' })
})

test('a dash is standard input, once', async () => {
  expect((await localInputs(['-', '-'])).inputs.map((input) => input.name)).toEqual(['stdin'])
})
