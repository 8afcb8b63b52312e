import { expect, it } from '@jest/globals'
import fc from 'fast-check'
import { diagnose } from '../../src/diagnosis/diagnose.js'
import { Locator } from '../../src/diagnosis/locator.js'
import { collect } from '../../src/diagnosis/collect/collect.js'
import { Vocabulary } from '../../src/diagnosis/collect/vocabulary.js'
import { BUILT_IN_RULES } from '../../src/rules/catalogue/index.js'
import { FORMATS } from '../../src/structure/formats.js'
import { FORMS } from '../records/forms.js'
import { withByte } from '../sources/contents.js'
import { tarGz, zip } from '../support/archives.js'
import { analyse, diagnoseText, fixture } from '../support/diagnose.js'
import { inChunks } from '../support/records.js'

const FIXTURES = ['teardown-loop.log', 'cluster-events.log', 'tekton-flattened.log', 'rollout/job.log']
const TEXTS = FIXTURES.map((name) => fixture(`logs/${name}`))
const vocabulary = new Vocabulary(FORMATS, BUILT_IN_RULES)

/** Real logs end to end, in any form. Most are longer than the sample that decides their form, and than a reader's reach. */
const savedLog = fc
  .tuple(
    fc.array(fc.constantFrom(...TEXTS), { minLength: 1, maxLength: 30, size: 'max' }),
    fc.constantFrom(...Object.values(FORMS)),
  )
  .map(([texts, form]) => Buffer.from(form(texts.join('\n'))))

it('gives the same report however the bytes arrive', async () => {
  const reportOn = async (bytes: Buffer, chunkBytes?: number) => {
    const inputs = [{ name: 'job.log', open: () => inChunks(bytes, chunkBytes) }]
    return (await analyse({ jobs: [{ id: 'job', name: 'job', inputs }] })).report
  }
  const property = fc.asyncProperty(savedLog, fc.noBias(fc.integer({ min: 17, max: 9000 })), async (bytes, size) => {
    expect(await reportOn(bytes, size)).toEqual(await reportOn(bytes))
  })
  await fc.assert(property, { seed: 1, numRuns: 15 })
})

it('gives the same diagnosis however the bytes are batched', async () => {
  const diagnosisOf = async (bytes: Buffer, batchBytes?: number) => {
    const log = await collect('job.log', inChunks(bytes), vocabulary, { batchBytes })
    return diagnose([{ ...log, isOwnLog: true, reportedSteps: [] }], 'unknown', new Locator(undefined))
  }
  const property = fc.asyncProperty(savedLog, fc.noBias(fc.integer({ min: 17, max: 9000 })), async (bytes, size) => {
    expect(await diagnosisOf(bytes, size)).toEqual(await diagnosisOf(bytes))
  })
  await fc.assert(property, { seed: 2, numRuns: 25 })
})

it('reports on any jumble of bytes and keywords, with evidence that lies in it', async () => {
  const keyword = fc.constantFrom(...[...FORMATS, ...BUILT_IN_RULES].flatMap(({ keywords }) => keywords))
  const line = fc.constantFrom(...TEXTS.flatMap((text) => text.split('\n')))
  const piece = fc.oneof(
    fc.oneof(keyword, line, fc.constantFrom('\n', '\r', '\x1b[', '{"msg":"', '"}\n')).map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 4 }),
  )
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 200, size: 'max' }), async (pieces) => {
    const bytes = Buffer.concat(pieces)
    const { findings } = await diagnoseText(bytes)
    const lines = findings.flatMap(({ evidence }) => evidence.map(({ endLine }) => endLine))
    expect(Math.max(0, ...lines)).toBeLessThanOrEqual(bytes.toString('latin1').split('\n').length)
  })
  await fc.assert(property, { seed: 3, numRuns: 100 })
})

it('gives a verdict or a warning for any damaged archive', async () => {
  const entries = { 'job.log': fixture('logs/teardown-loop.log') }
  const archive = fc.constantFrom(await zip(entries), await tarGz(entries))
  const property = fc.asyncProperty(archive, fc.noBias(fc.nat()), fc.boolean(), async (whole, seed, isCut) => {
    const place = seed % whole.length
    const report = await diagnoseText(isCut ? whole.subarray(0, place) : withByte(whole, place, (byte) => byte ^ 0x55))
    expect(report.findings.length + report.warnings.length).toBeGreaterThan(0)
  })
  await fc.assert(property, { seed: 4, numRuns: 60 })
})
