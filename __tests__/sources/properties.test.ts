import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { gz, tar, tarGz, zip } from '../support/archives.js'
import { logOf, noise, withByte } from './contents.js'
import { inputOf, unpack } from './unpack.js'

const SETTINGS = { seed: 1, numRuns: 200 }
const ENTRIES = { 'a.log': logOf(40), core: noise(300), 'b.log': logOf(300) }

const checksummed = [
  gz(logOf(3000)),
  await zip(ENTRIES),
  await zip(ENTRIES, { compress: false }),
  await zip(ENTRIES, { streamed: false, zip64: true }),
  await tarGz(ENTRIES),
  await zip({ 'dump.tgz': await tarGz({ 'logs.zip': await zip(ENTRIES) }) }),
]
const archives = [...checksummed, await tar(ENTRIES)]

// Past the signature: without that, an archive is just some other file.
const placeIn = (archive: Buffer): fc.Arbitrary<number> => fc.noBias(fc.integer({ min: 4, max: archive.length - 1 }))

const changed = (archive: Buffer): fc.Arbitrary<Buffer> =>
  fc
    .tuple(placeIn(archive), fc.integer({ min: 1, max: 255 }))
    .map(([index, mask]) => withByte(archive, index, (byte) => byte ^ mask))

const cut = (archive: Buffer): fc.Arbitrary<Buffer> => placeIn(archive).map((end) => archive.subarray(0, end))

const damagedFrom = (originals: Buffer[], damage: typeof cut): fc.Arbitrary<[Buffer, Buffer]> =>
  fc.constantFrom(...originals).chain((archive) => fc.tuple(fc.constant(archive), damage(archive)))

test('arbitrary bytes give a file or a problem, whatever they pretend to be', async () => {
  const signature = fc.constantFrom('', 'PK\x03\x04', 'PK\x05\x06', '\x1f\x8b\x08', `${'\0'.repeat(257)}ustar\0`)
  const property = fc.asyncProperty(signature, fc.uint8Array({ maxLength: 2000, size: 'max' }), async (start, rest) => {
    const { files, problems } = await unpack(Buffer.concat([Buffer.from(start, 'latin1'), rest]))
    expect(Object.keys(files).length + problems.length).toBeGreaterThan(0)
  })
  await fc.assert(property, SETTINGS)
})

test('a changed byte never alters or hides text unreported', async () => {
  const property = fc.asyncProperty(damagedFrom(checksummed, changed), async ([original, damaged]) => {
    const { files, problems } = await unpack(damaged)
    if (problems.some((problem) => problem.leftUnread)) return
    expect(Object.values(files)).toEqual(Object.values((await unpack(original)).files))
  })
  await fc.assert(property, SETTINGS)
})

test('a cut archive gives the start of each file and one problem', async () => {
  const property = fc.asyncProperty(damagedFrom(checksummed, cut), async ([original, damaged]) => {
    const whole = await unpack(original)
    const { files, problems } = await unpack(damaged)
    expect(problems).toEqual([{ message: expect.stringContaining('truncated'), leftUnread: true }])
    for (const name of Object.keys(whole.files)) expect(whole.files[name]?.startsWith(files[name] ?? '')).toBe(true)
  })
  await fc.assert(property, SETTINGS)
})

test('chunk boundaries do not matter', async () => {
  const anyState = (archive: Buffer): fc.Arbitrary<Buffer> =>
    fc.oneof(fc.constant(archive), cut(archive), changed(archive))
  const chunkBytes = fc.integer({ min: 3, max: 9000 })
  const property = fc.asyncProperty(damagedFrom(archives, anyState), chunkBytes, async ([, bytes], chunkBytes) => {
    expect(await unpack(inputOf(bytes, { chunkBytes }))).toEqual(await unpack(bytes))
  })
  await fc.assert(property, { ...SETTINGS, numRuns: 100 })
})
