import { describe, expect, test } from '@jest/globals'
import { gz, tar, tarGz, zip } from '../support/archives.js'
import { logOf, noise } from './contents.js'
import { harmless, inputOf, unpack, unread } from './unpack.js'

const LONG_LOG = logOf(80_000)
const latin1 = (text: string): Buffer => Buffer.from(text, 'latin1')

describe.each([
  ['a streamed zip', (entries) => zip(entries)],
  ['a zip with sizes up front', (entries) => zip(entries, { streamed: false })],
  ['a stored zip', (entries) => zip(entries, { compress: false })],
  ['a zip64', (entries) => zip(entries, { zip64: true })],
  ['a tar', tar],
  ['a tar.gz', tarGz],
] satisfies [string, typeof tar][])('%s', (_, archiveOf) => {
  test('yields its text files in order, and skips binary and empty ones in silence', async () => {
    const archive = await archiveOf({ 'z.log': 'first', core: noise(90_000), empty: '', 'pods/a.log': LONG_LOG })
    const { files, problems } = await unpack(archive)
    expect(Object.entries(files)).toEqual([
      ['in/z.log', 'first'],
      ['in/pods/a.log', LONG_LOG],
    ])
    expect(problems).toEqual([])
  })

  test('keeps long and non-ASCII names', async () => {
    const names = [`${'folder/'.repeat(20)}a.log`, `${'n'.repeat(300)}.log`, 'größe/日本.log']
    const { files } = await unpack(await archiveOf(Object.fromEntries(names.map((name) => [name, 'text']))))
    expect(Object.keys(files)).toEqual(names.map((name) => `in/${name}`))
  })

  test('says so when it holds no text', async () => {
    expect(await unpack(await archiveOf({ core: noise(2000) }))).toEqual({
      files: {},
      problems: [harmless('Nothing to read in in: the archive holds no text file.')],
    })
  })
})

describe('nesting', () => {
  test('goes by content in any order, and a gzip layer keeps the name', async () => {
    const inner = await tarGz({ './b.txt': gz(await zip({ 'c.png': gz(gz('deep')) })) })
    expect(await unpack(await zip({ 'a.log': inner, 'plain.zip': 'not a zip' }))).toEqual({
      files: { 'in/a.log/b.txt/c.png': 'deep', 'in/plain.zip': 'not a zip' },
      problems: [],
    })
  })

  test('reads concatenated gzip members and tars', async () => {
    const members = Buffer.concat([gz(LONG_LOG), gz(''), gz('two\n'), Buffer.alloc(100)])
    expect(await unpack(members)).toEqual({ files: { in: `${LONG_LOG}two\n` }, problems: [] })
    const tars = Buffer.concat([await tar({ a: 'one' }), await tar({ b: 'two' })])
    expect(await unpack(tars)).toEqual({ files: { 'in/a': 'one', 'in/b': 'two' }, problems: [] })
  })

  test('skips the optional fields of a gzip header', async () => {
    const header = latin1('\x1f\x8b\x08\x1e\0\0\0\0\0\x03' + '\x02\0ex' + 'name.log\0' + 'comment\0' + 'cc')
    expect((await unpack(Buffer.concat([header, gz('text').subarray(10)]))).files).toEqual({ in: 'text' })
  })

  test('treats entry names as labels, however they point', async () => {
    const pointingUp = latin1((await zip({ 'xx/up.log': 'text' })).toString('latin1').replaceAll('xx/', '..\\'))
    expect((await unpack(pointingUp)).files).toEqual({ 'in/../up.log': 'text' })
    expect((await unpack(await tar({ '/var/log/a': 'text' }))).files).toEqual({ 'in/var/log/a': 'text' })
  })
})

describe('text', () => {
  const russian = 'Ошибка: не удалось подключиться к серверу\r\n'.repeat(20)
  test.each([
    ['UTF-16LE with a BOM', Buffer.from('\ufefferror\r\n', 'utf16le')],
    ['UTF-16BE with a BOM', Buffer.from('\ufefferror\r\n', 'utf16le').swap16()],
    ['UTF-16LE without a BOM', Buffer.from(russian, 'utf16le')],
    ['UTF-16BE without a BOM', Buffer.from(`> ${russian}`, 'utf16le').swap16()],
    ['Latin-1', latin1('\xe9chec de la cr\xe9ation\n')],
    ['invalid UTF-8', latin1('bad \xc3\x28 \xff\xff bytes\n')],
    ['colours and redraws', latin1('\x1b[31m1%\b\b2%\r\x07\x1b[0m\n'.repeat(50))],
    ['some NULs', latin1(`before${'\0'.repeat(20_000)}after\n`)],
    ['megabytes of leading NULs', Buffer.concat([Buffer.alloc(2_500_000), latin1('rotated\n')])],
    ['the first letters of a signature', latin1('BZh9 is a build id\n')],
  ])('with %s passes unchanged', async (_, bytes) => {
    expect(await unpack(bytes)).toEqual({ files: { in: bytes.toString('latin1') }, problems: [] })
  })
})

describe('an input without text', () => {
  test.each([
    ['no bytes', '', 'it is empty'],
    ['NULs', Buffer.alloc(20_000), 'it holds only NUL bytes'],
    ['noise', noise(20_000), 'it is a binary file'],
    ['noise after NULs', Buffer.concat([Buffer.alloc(20_000), noise(2000)]), 'it is a binary file'],
    [
      'a table of small numbers',
      Buffer.from(Uint32Array.from({ length: 999 }, (_, n) => n).buffer),
      'it is a binary file',
    ],
    ['a PDF', '%PDF-1.7\n1 0 obj\n', 'it is a binary file'],
    ['Python bytecode', latin1(`\xa7\r\r\n\0\0\0\0${'A docstring. '.repeat(50)}`), 'it is a binary file'],
    ['an empty gzip', gz(''), 'the archive holds no text file'],
  ])('such as %s is remarked on, unless it was only discovered', async (_, content, reason) => {
    expect(await unpack(content)).toEqual({ files: {}, problems: [harmless(`Nothing to read in in: ${reason}.`)] })
    expect(await unpack({ ...inputOf(content), discovered: true })).toEqual({ files: {}, problems: [] })
  })
})

test.each([
  ['xz', '\xfd7zXZ\0'],
  ['bzip2', 'BZh91AY&SY'],
  ['zstd', '\x28\xb5\x2f\xfd'],
  ['7z', '7z\xbc\xaf\x27\x1c'],
  ['lz4', '\x04\x22\x4d\x18'],
  ['rar', 'Rar!\x1a\x07\x01\0'],
])('%s is named as unsupported, and its neighbours are read', async (compression, signature) => {
  expect(await unpack(await zip({ a: Buffer.concat([latin1(signature), noise(100)]), b: 'text' }))).toEqual({
    files: { 'in/b': 'text' },
    problems: [unread(`Could not read in/a: ${compression} compression is not supported.`)],
  })
})
