import { describe, expect, test } from '@jest/globals'
import { gz, tar, tarGz, zip } from '../support/archives.js'
import { flipped, logOf, noise, withByte } from './contents.js'
import { inputOf, unpack, unread } from './unpack.js'

const LOG = logOf(5000)
const CUT_IN_LOG = { 'a.log': 'first', core: noise(20_000), 'b.log': LOG }
const THREE = { 'a.log': 'first', 'b.log': 'second', 'c.log': 'third' }
const NEIGHBOURS = { 'in/a.log': 'first', 'in/c.log': 'third' }
const ZIP_HEADER_BYTES = 30

function expectMostOfLog(text = ''): void {
  expect(text).toBe(LOG.slice(0, text.length))
  expect(text.length).toBeGreaterThan(LOG.length / 2)
}

describe('a failing input', () => {
  test('is named when it cannot be opened', async () => {
    const open = (): never => {
      throw new Error('The artifact has expired.')
    }
    expect(await unpack({ name: 'logs', open })).toEqual({
      files: {},
      problems: [unread('Could not read logs: The artifact has expired.')],
    })
  })

  test('keeps the text before the failure', async () => {
    expect(await unpack(inputOf('so far', { thenFail: 'connection reset' }))).toEqual({
      files: { in: 'so far' },
      problems: [unread('Could not read all of in: connection reset.')],
    })
  })

  test('is reported once through every layer of archive', async () => {
    const nested = await zip({ 'dump.tgz': await tarGz({ 'b.log': LOG }) })
    const { files, problems } = await unpack(inputOf(nested.subarray(0, -5000), { thenFail: 'connection reset' }))
    expectMostOfLog(files['in/dump.tgz/b.log'])
    expect(problems).toEqual([unread('Could not read all of in/dump.tgz/b.log: connection reset.')])
  })
})

describe.each([
  ['streamed zip', (entries) => zip(entries)],
  ['streamed zip64', (entries) => zip(entries, { zip64: true })],
  ['streamed, stored zip', (entries) => zip(entries, { compress: false })],
  ['zip with sizes up front', (entries) => zip(entries, { streamed: false })],
  ['stored zip with sizes up front', (entries) => zip(entries, { streamed: false, compress: false })],
  ['tar', tar],
  ['tar.gz', tarGz],
] satisfies [string, typeof tar][])('a truncated %s', (_, archiveOf) => {
  test('yields everything before the cut', async () => {
    const { files, problems } = await unpack((await archiveOf(CUT_IN_LOG)).subarray(0, -10_000))
    expect(files['in/a.log']).toBe('first')
    expectMostOfLog(files['in/b.log'])
    expect(problems).toEqual([unread(expect.stringMatching(/^Could not read all of in\/b\.log: .* truncated/))])
  })
})

describe('a zip', () => {
  test('that has only lost its directory yields every entry, and warns', async () => {
    const archive = await zip({ inner: await zip(THREE), last: 'text' }, { compress: false })
    expect(await unpack(archive.subarray(0, -30))).toEqual({
      files: { 'in/inner/a.log': 'first', 'in/inner/b.log': 'second', 'in/inner/c.log': 'third', 'in/last': 'text' },
      problems: [unread('Could not read all of in: the zip is truncated, or its directory is corrupt.')],
    })
  })

  test.each([1, 4, 11])('cut %i bytes after a stored entry adds none of them to its text', async (extra) => {
    const archive = await zip(THREE, { compress: false })
    const { files } = await unpack(archive.subarray(0, archive.indexOf('first') + 'first'.length + extra))
    expect(files).toEqual({ 'in/a.log': 'first' })
  })

  test('names an entry whose checksum is wrong', async () => {
    const archive = await zip(THREE, { compress: false })
    expect(await unpack(flipped(archive, archive.indexOf('second')))).toEqual({
      files: { ...NEIGHBOURS, 'in/b.log': 'recond' },
      problems: [unread('Could not read all of in/b.log: the data is corrupt (its checksum does not match).')],
    })
  })

  test('names an entry that corruption has made look binary', async () => {
    const archive = await zip(THREE, { compress: false })
    archive.fill(1, archive.indexOf('second'), archive.indexOf('second') + 6)
    expect(await unpack(archive)).toEqual({
      files: NEIGHBOURS,
      problems: [unread('Could not read in/b.log: the data is corrupt (its checksum does not match).')],
    })
  })

  test.each([
    ['its zip header is corrupt', 0, 0],
    ['it is encrypted', 6, 9],
    ['zstd compression is not supported', 8, 93],
    ['the compressed data is corrupt (invalid block type)', ZIP_HEADER_BYTES + 'b.log'.length, 7],
  ])('is read around an entry when %s', async (cause, offset, value) => {
    const archive = await zip(THREE)
    const header = archive.indexOf('b.log') - ZIP_HEADER_BYTES
    expect(await unpack(withByte(archive, header + offset, () => value))).toEqual({
      files: NEIGHBOURS,
      problems: [unread(`Could not read in/b.log: ${cause}.`)],
    })
  })
})

describe('a tar', () => {
  test('is read around a corrupt header', async () => {
    const archive = await tar(THREE)
    expect(await unpack(flipped(archive, archive.indexOf('b.log')))).toEqual({
      files: NEIGHBOURS,
      problems: [unread('Could not read all of in: a tar header is corrupt, so its file was skipped.')],
    })
  })

  test('cut exactly between two files is still known to be truncated', async () => {
    expect(await unpack((await tar(THREE)).subarray(0, 1024))).toEqual({
      files: { 'in/a.log': 'first' },
      problems: [unread('Could not read all of in: the archive is truncated.')],
    })
  })
})

describe('a gzip', () => {
  const whole = gz(LOG)
  test.each([
    ['the archive is truncated', whole.subarray(0, -3)],
    ['the data is corrupt (its checksum does not match)', flipped(whole, whole.length - 8)],
    ['other data follows the end of the gzip stream', Buffer.concat([whole, Buffer.from('more')])],
  ])('keeps its last line when %s', async (cause, damaged) => {
    expect(await unpack(damaged)).toEqual({
      files: { in: LOG },
      problems: [unread(`Could not read all of in: ${cause}.`)],
    })
  })
})
