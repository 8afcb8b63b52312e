import { readdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { Unpacker } from '../../src/sources/unpacker.js'
import { zip } from '../support/archives.js'
import { logOf, noise } from './contents.js'
import { folderWith } from './folders.js'
import { inputOf, unpack, unread } from './unpack.js'

const LOG = logOf(40_000)
const TOO_LARGE_FOR_MEMORY = await zip({ 'a.log': 'first', core: noise(5_000_000), 'b.log': LOG }, { compress: false })
const CONTENTS = { 'in/a.log': 'first', 'in/b.log': LOG }

test('a large zip is read from a stream', async () => {
  expect(await unpack(TOO_LARGE_FOR_MEMORY)).toEqual({ files: CONTENTS, problems: [] })
})

test('its temporary copy has no name that could be left behind', async () => {
  const files = new Unpacker().unpack(inputOf(TOO_LARGE_FOR_MEMORY), () => undefined)[Symbol.asyncIterator]()
  await files.next()
  expect(readdirSync(tmpdir()).filter((name) => name.startsWith('faultmark-zip-'))).toEqual([])
  await files.return?.()
})

test('a download that is cut keeps what was copied', async () => {
  expect(await unpack(inputOf(TOO_LARGE_FOR_MEMORY.subarray(0, -50), { thenFail: 'connection reset' }))).toEqual({
    files: CONTENTS,
    problems: [unread('Could not read all of in: connection reset.')],
  })
})

test('a zip with a path is read in place', async () => {
  const path = join(folderWith({ 'logs.zip': TOO_LARGE_FOR_MEMORY }), 'logs.zip')
  const onlyTheStart = inputOf(TOO_LARGE_FOR_MEMORY.subarray(0, 100))
  expect(await unpack({ ...onlyTheStart, path })).toEqual({ files: CONTENTS, problems: [] })
})

test('thousands of entries are all read', async () => {
  const entries = Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`pod-${n}.log`, `line ${n}`]))
  const { files, problems } = await unpack(await zip(entries, { compress: false, streamed: false }))
  expect(Object.values(files)).toEqual(Object.values(entries))
  expect(problems).toEqual([])
})
