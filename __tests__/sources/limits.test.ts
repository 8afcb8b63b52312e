import { describe, expect, test } from '@jest/globals'
import type { Input } from '../../src/sources/input.js'
import { gz, tar, tarGz, zip } from '../support/archives.js'
import { noise } from './contents.js'
import { unpack, unpackerWith, unread } from './unpack.js'

const MEGABYTE = 1024 * 1024

/** An input that never ends, and tells when it has been let go. */
function endless(chunk: Uint8Array): { input: Input; released: Promise<boolean> } {
  let release: (released: boolean) => void
  const released = new Promise<boolean>((resolve) => (release = resolve))
  async function* open(): AsyncGenerator<Uint8Array> {
    try {
      for (;;) yield chunk
    } finally {
      release(true)
    }
  }
  return { input: { name: 'in', open }, released }
}

describe('fileBytes', () => {
  test('cuts the file that is over it, and no other', async () => {
    expect(await unpack(await tar({ long: '123456', exact: '12345' }), unpackerWith({ fileBytes: 5 }))).toEqual({
      files: { 'in/long': '12345', 'in/exact': '12345' },
      problems: [unread('Could not read all of in/long: the fileBytes limit of 5 was reached.')],
    })
  })

  test.each([
    ['text', 'a'],
    ['NULs', 0],
  ])('ends a bomb of %s and lets the input go', async (_, filler) => {
    const { input, released } = endless(gz(Buffer.alloc(4 * MEGABYTE, filler)))
    const { problems } = await unpack(input, unpackerWith({ fileBytes: 3 * MEGABYTE }))
    expect(problems).toEqual([unread(expect.stringContaining('the fileBytes limit'))])
    expect(await released).toBe(true)
  })
})

describe('totalBytes', () => {
  test('is shared by calls that overlap', async () => {
    const unpacker = unpackerWith({ totalBytes: 10 })
    const results = await Promise.all([unpack('1234567', unpacker), unpack('1234567', unpacker)])
    expect(results.map(({ files }) => files.in).sort()).toEqual(['123', '1234567'])
    expect(results.flatMap(({ problems }) => problems)).toEqual([
      unread('Could not read all of in: the totalBytes limit of 10 was reached.'),
    ])
  })

  test('gives up the rest of an archive with one problem', async () => {
    const text = 'x'.repeat(800)
    expect(await unpack(await zip({ a: text, b: text, c: text }), unpackerWith({ totalBytes: 1000 }))).toEqual({
      files: { 'in/a': text, 'in/b': text.slice(0, 200) },
      problems: [unread('Could not read all of in/b: the totalBytes limit of 1000 was reached.')],
    })
  })

  test('counts a tar.gz once', async () => {
    const archive = await tar({ a: 'x'.repeat(50_000) })
    expect((await unpack(gz(archive), unpackerWith({ totalBytes: archive.length }))).problems).toEqual([])
  })

  test('counts what has to be decompressed only to be skipped', async () => {
    const bomb = await tarGz({ core: Buffer.alloc(4 * MEGABYTE, 1) })
    expect((await unpack(bomb, unpackerWith({ totalBytes: MEGABYTE }))).problems).toEqual([
      unread(`Could not read in: the totalBytes limit of ${MEGABYTE} was reached.`),
    ])
  })

  test('bounds the copy of a zip, and reads what was copied', async () => {
    const archive = await zip({ a: 'text', core: noise(90_000) })
    expect(await unpack(archive, unpackerWith({ totalBytes: 50_000 }))).toEqual({
      files: { 'in/a': 'text' },
      problems: [unread(expect.stringContaining('the totalBytes limit'))],
    })
  })
})

test('archiveDepth skips only what lies too deep', async () => {
  const archive = await zip({ deep: gz(gz('text')), shallow: gz('text') })
  expect(await unpack(archive, unpackerWith({ archiveDepth: 2 }))).toEqual({
    files: { 'in/shallow': 'text' },
    problems: [unread('Could not read in/deep: the archiveDepth limit of 2 was reached.')],
  })
})

describe('archiveEntries', () => {
  test('counts the entries of nested archives too', async () => {
    const archive = await zip({ inner: await tar({ a: '1', b: '2' }), c: '3' })
    expect(await unpack(archive, unpackerWith({ archiveEntries: 2 }))).toEqual({
      files: { 'in/inner/a': '1' },
      problems: [unread('Could not read all of in/inner: the archiveEntries limit of 2 was reached.')],
    })
  })

  test('tells a zip at the limit from one past it', async () => {
    const archive = await zip({ a: '1', b: '2' })
    expect((await unpack(archive, unpackerWith({ archiveEntries: 2 }))).problems).toEqual([])
    expect((await unpack(archive, unpackerWith({ archiveEntries: 1 }))).problems).toHaveLength(1)
  })
})

describe('seconds', () => {
  test('gives up an input that has stalled', async () => {
    const open = (): AsyncIterable<Uint8Array> => ({
      [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => undefined) }),
    })
    expect((await unpack({ name: 'in', open }, unpackerWith({ seconds: 0.02 }))).problems).toEqual([
      unread('Could not read in: the seconds limit of 0.02 was reached.'),
    ])
  })

  test('ends an input that goes on for ever without yielding a byte', async () => {
    const { problems } = await unpack(endless(gz('')).input, unpackerWith({ seconds: 0.02 }))
    expect(problems).toEqual([unread('Could not read in: the seconds limit of 0.02 was reached.')])
  })
})

test('an input is let go when its reader stops early', async () => {
  const { input, released } = endless(gz('line\n'.repeat(MEGABYTE)))
  for await (const file of unpackerWith({}).unpack(input, () => undefined)) {
    await file.bytes[Symbol.asyncIterator]().next()
    break
  }
  expect(await released).toBe(true)
})
