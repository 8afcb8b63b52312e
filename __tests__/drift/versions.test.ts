import { describe, expect, test } from '@jest/globals'
import { movedIn } from '../../src/diagnosis/drift/moved.js'
import { Baseline } from '../../src/records/baseline.js'
import { VERSION_FORMS } from '../../src/structure/versions/forms/index.js'
import { versionReader } from '../../src/structure/versions/reader.js'
import { inChunks } from '../support/records.js'

async function learnt(log: string) {
  const baseline = new Baseline()
  await baseline.learn(inChunks(Buffer.from(log)), versionReader)
  return baseline
}

async function readFrom(log: string) {
  const { versions } = await learnt(log)
  return [...versions].flatMap(([key, all]) => [...all].map((version) => `${key} ${version}`))
}

async function movedBetween(before: string, now: string) {
  const moved = movedIn([{ baseline: await learnt(before), versions: (await learnt(now)).versions }])
  return moved?.map(({ name, from, to }) => `${name} ${from} ${to}`)
}

describe.each(VERSION_FORMS.map((form) => [form.kind, form.keywords[0], form] as const))(
  '%s at "%s"',
  (kind, _, form) => {
    test('reads its examples, however they are framed, and no other form does', async () => {
      for (const [printed, ...read] of form.examples.match) {
        const stamped = printed.replace(/^/gm, '2026-03-02T10:00:00.0000000Z ').replaceAll('\n', '\r\n')
        for (const log of [printed, stamped]) expect(await readFrom(log)).toEqual(read.map((each) => `${kind} ${each}`))
      }
    })

    test('leaves alone what only looks like them', async () => {
      for (const printed of form.examples.ignore) expect(await readFrom(printed)).toEqual([])
    })
  },
)

test('versions are read from the steps of an image build', async () => {
  const log = '#8 2.107 Installed 1 package in 5ms\n#9 0.3 other work\n#8 2.108  + anyio==4.9.0\n'

  expect(await readFrom(log)).toEqual(['python anyio 4.9.0'])
})

const pip = (...packages: string[]) =>
  packages.map((each) => `Installing collected packages\nSuccessfully installed ${each}\n`).join('')

test.each([
  ['one version for another', pip('a-1.0 b-1.0'), pip('a-2.0 b-1.0'), ['a 1.0 2.0']],
  ['another spelling of the name', pip('Zope.Event-1.0'), pip('zope_event-2.0'), ['zope-event 1.0 2.0']],
  ['the later of two installs', pip('a-1.0', 'a-2.0'), pip('a-1.0', 'a-3.0'), ['a 2.0 3.0']],
  ['both of two installs', pip('a-1.0', 'a-2.0'), pip('a-1.1', 'a-3.0'), ['a 2.0 3.0']],
  ['two versions in another order', pip('a-1.0', 'a-2.0'), pip('a-2.0', 'a-1.0'), []],
  ['a job that stopped before the second install', pip('a-1.0', 'a-2.0 b-1.0'), pip('a-1.0'), []],
  ['no way to tell which of two it replaces', pip('a-1.0', 'a-2.0'), pip('a-3.0'), []],
  ['a package that only the failing log shows', pip('a-1.0'), pip('a-1.0 b-1.0'), []],
  ['one name in two ecosystems', pip('ms-1.0.0'), '└── ms@2.1.3', []],
  ["the project's own package", pip('shop-1.0'), `  Running setup.py develop for shop\n${pip('shop-1.1')}`, []],
  [
    'more versions than are kept',
    pip(...[...'123456789'].map((n) => `a-${n}`)),
    pip(...[...'923456781'].map((n) => `a-${n}`)),
    [],
  ],
])('drift, given %s', async (_, before, now, moved) => {
  expect(await movedBetween(before, now)).toEqual(moved)
})

test('so many things are kept, and no more', async () => {
  const log = pip(...Array.from({ length: 6000 }, (_, index) => `p${index}-1.0`))

  expect((await learnt(log)).versions.size).toBe(5000)
})
