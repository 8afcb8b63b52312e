// Rewrites the tables of inputs and outputs in docs/action.md from action.yml. With --check, fails if they are stale.
import { readFileSync, writeFileSync } from 'node:fs'
import { parse } from 'yaml'
import { code, table } from './markdown-table.js'

const PAGE = 'docs/action.md'
const { inputs, outputs } = parse(readFileSync('action.yml', 'utf8'))

const tables = {
  inputs: table(
    ['Input', 'Default', 'Meaning'],
    Object.entries(inputs).map(([name, input]) => [
      code(name),
      input.default ? code(input.default) : '',
      input.description,
    ]),
  ),
  outputs: table(
    ['Output', 'Value'],
    Object.entries(outputs).map(([name, { description }]) => [code(name), description]),
  ),
}

const page = readFileSync(PAGE, 'utf8')
const current = page.replace(
  /(<!-- (inputs|outputs): .*-->)[^]*?(<!-- end -->)/g,
  (_, opening, name, end) => `${opening}\n\n${tables[name]}\n\n${end}`,
)
if (!process.argv.includes('--check')) writeFileSync(PAGE, current)
else if (current !== page) throw new Error(`${PAGE} is stale: run \`npm run generate\``)
