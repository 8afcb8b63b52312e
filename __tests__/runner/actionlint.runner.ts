import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from '@jest/globals'
import { parse, stringify } from 'yaml'
import { inRepository, runTool, type Finished } from './repository.js'

type Jobs = Record<string, { needs?: string | string[] }>

const filesIn = (folder: string) => readdirSync(folder).map((name) => join(folder, name))

const examples = ['README.md', ...filesIn('docs').filter((path) => path.endsWith('.md'))].flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```ya?ml\n([^]*?)^```/gm)]
    .map(([, yaml], index) => ({ place: `${page}, example ${index + 1}`, yaml }))
    .filter(({ yaml }) => /\b(?:uses|run):/.test(yaml)),
)

/** An example can be a workflow, its `jobs`, one job or some steps. It gets what it leaves to the reader. */
function asWorkflow(example: string): string {
  // As a local action, its inputs and outputs are checked against action.yml.
  const parsed = parse(example.replace(/\S+\/faultmark\/?(collect)?@v1/g, './$1'))
  if (parsed.on) return stringify(parsed)
  const jobWith = (steps: unknown[]) => ({ 'runs-on': 'ubuntu-latest', steps })
  const jobs: Jobs = Array.isArray(parsed) ? { example: jobWith(parsed) } : (parsed.jobs ?? parsed)
  const needed = Object.values(jobs).flatMap(({ needs = [] }) => needs)
  const others = Object.fromEntries(needed.map((name) => [name, jobWith([{ run: 'make' }])]))
  return stringify({ on: 'pull_request', jobs: { ...others, ...jobs } })
}

function lint(workflow: string): Promise<Finished> {
  return inRepository(workflow, (cwd) => runTool('actionlint', ['-no-color'], { cwd }))
}

// Where they are, since one calls another.
it("actionlint passes the repository's own workflows", async () => {
  expect(await runTool('actionlint', ['-no-color'], { cwd: '.' })).toEqual({ exitCode: 0, output: '' })
})

it.each(filesIn('fixtures/workflows'))('actionlint passes %s', async (path) => {
  expect(await lint(readFileSync(path, 'utf8'))).toEqual({ exitCode: 0, output: '' })
})

it.each(examples)('actionlint passes $place', async ({ yaml }) => {
  expect(await lint(asWorkflow(yaml))).toEqual({ exitCode: 0, output: '' })
})

it('actionlint would catch an example with an input that the action does not have', async () => {
  const { output } = await lint(asWorkflow('- uses: <owner>/faultmark@v1\n  with:\n    path: e2e.log\n'))

  expect(output).toContain('input "path" is not defined')
})
