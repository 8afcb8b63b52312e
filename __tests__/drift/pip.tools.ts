// This needs Python with pip, and pytest, on PATH: `npm run test:tools`.
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { faultmarkIn, folderWith } from '../support/command-line.js'
import { actionsLog } from '../support/diagnose.js'
import { stepIn } from '../support/drift.js'

/** The log of a job that installs one release of a package from a server on loopback, and runs a test. */
async function jobWith(version: string, parse: string, expected: number): Promise<string> {
  const [info, wheel] = [`price_parser-${version}.dist-info`, `price_parser-${version}-py3-none-any.whl`]
  const release = folderWith({
    'price_parser/__init__.py': `def parse(text):\n    return ${parse}\n`,
    [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: Price_Parser\nVersion: ${version}\n`,
    [`${info}/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    [`${info}/RECORD`]: '',
  })
  await stepIn(release, `python -m zipfile -c ${wheel} price_parser ${info}`)
  const server = createServer((_, response) => response.end(readFileSync(join(release, wheel))))
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${wheel}`

  const project = folderWith({
    'test_prices.py': `from price_parser import parse\n\ndef test_price():\n    assert parse("4") == ${expected}\n`,
  })
  const install = await stepIn(project, `python -m pip install --no-index --target .venv/site-packages ${url}`)
  server.close()
  return actionsLog(install, await stepIn(project, 'pytest', { PYTHONPATH: '.venv/site-packages' }))
}

test('a release that pip really installed is tied to a failed test only if it raised the error', async () => {
  const folder = folderWith({
    'passed.log': await jobWith('1.4.0', 'int(text)', 4),
    'broken.log': await jobWith('2.0.0', 'int(text.amount)', 4),
    'own-fault.log': await jobWith('2.0.0', 'int(text)', 5),
  })
  const driftIn = (log: string) =>
    JSON.parse(faultmarkIn(folder, log, '--baseline', 'passed.log', '--format', 'json').stdout).findings[0].drift
  const moved = { name: 'price-parser', from: '1.4.0', to: '2.0.0', kind: 'python' }

  expect(driftIn('broken.log')).toEqual([{ ...moved, tie: 'raised-inside' }])
  expect(driftIn('own-fault.log')).toEqual([moved])
})
