// Rebuilds all of dist/, which is committed because neither a runner nor `npm install git+…` builds anything.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import ncc from '@vercel/ncc'
import { declarationsOf } from './declarations.js'
import { licencesOf } from './licences.js'

const FOLDERS = { action: 'dist', 'collect-action': 'dist/collect', cli: 'dist/cli', library: 'dist/library' }
const EXECUTABLE = 0o755

async function bundle(entry, folder) {
  const { code, assets, stats } = await ncc(resolve(`src/${entry}/index.ts`), { quiet: true, cache: false })
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'index.js'), code, code.startsWith('#!') ? { mode: EXECUTABLE } : {})
  for (const [name, { source }] of Object.entries(assets)) writeFileSync(join(folder, name), source)
  const files = [...stats.compilation.modules]
    .flatMap((each) => each.modules ?? each)
    .flatMap((each) => each.resource ?? [])
  writeFileSync(join(folder, 'licenses.txt'), licencesOf(files))
}

rmSync('dist', { recursive: true, force: true })
for (const [entry, folder] of Object.entries(FOLDERS)) await bundle(entry, folder)
writeFileSync('dist/library/index.d.ts', await declarationsOf('src/library/index.ts'))
