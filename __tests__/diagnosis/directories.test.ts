import { expect, it } from '@jest/globals'
import { actionsLog, analyse, inputOf, withRole } from '../support/diagnose.js'

const FOLDERS = ['.', 'packages/web', 'packages/api']
const FILES = [
  ...FOLDERS.flatMap((folder) => [`${folder}/package.json`, `${folder}/src/index.ts`]),
  'db/a.sql',
  'ci/run.sh',
  'src/main.c',
  'data/de.json',
  'fmt/print.go',
].map((path) => path.replace('./', ''))
const CHECKOUT = '/home/runner/work/shop/shop'
const ERROR = "src/index.ts(4,16): error TS2322: Type 'string' is not assignable to type 'number'."

const placeOf = async (run: string, ...output: string[]) => (await placesOf(run, ...output))[0]

async function placesOf(run: string, ...output: string[]) {
  const inputs = [inputOf('job.log', actionsLog({ run, output: output.join('\n'), exitCode: 1 }))]
  const { report } = await analyse({ jobs: [{ id: 'a', name: 'a', inputs }], listRepositoryFiles: async () => FILES })
  return withRole(report, 'cause').map(({ location }) => location && `${location.path}:${location.line}`)
}

it.each([
  ['cd packages/web && npx tsc', [ERROR]],
  ['cd packages\ncd "web"\nnpx tsc', [ERROR]],
  ['(cd packages/web && npx tsc)', [ERROR]],
  ['pushd packages/api\npopd\ncd packages/web\nnpx tsc', [ERROR]],
  ['(cd packages/api && echo a)\ncd packages/web\nnpx tsc', [ERROR]],
  ['make -C packages/web check', [ERROR]],
  ['npm --prefix packages/web run check', [ERROR]],
  ['npm run check -w packages/web', [ERROR]],
  ['pnpm --filter @shop/web check', [ERROR]],
  ['yarn workspace @shop/web check', [ERROR]],
  ['turbo run check', [`@shop/web:check: ${ERROR}`]],
  ['pnpm -r check', [`packages/web check: ${ERROR}`]],
  ['npm run check --workspaces', ['> @shop/api@1.0.0 check', '> tsc', '', '> @shop/web@1.0.0 check', '> tsc', ERROR]],
  ['./check', [ERROR, `npm error path ${CHECKOUT}/packages/web`]],
  ['make', [`make[1]: Entering directory '${CHECKOUT}/packages/web'`, ERROR]],
  ['npm run check', ['> shop@1.0.0 check', '> cd packages/web && tsc', ERROR]],
  ['cd packages/web && ./check', [`rootdir: ${CHECKOUT}`, ERROR]],
  ['bash -x check', ['+ cd packages/web', '+ npx tsc', ERROR]],
])('finds the folder of %j', async (run, output) => {
  expect(await placeOf(run, ...output)).toBe('packages/web/src/index.ts:4')
})

it('gives each package of a step its own folder', async () => {
  const inPackage = (name: string, error: string) => [`> @shop/${name}@1.0.0 check`, '> tsc', error, 'npm error code 2']
  const output = [...inPackage('web', ERROR), ...inPackage('api', 'src/index.ts(9,1): error TS2304: No such name.')]
  expect(await placesOf('npm run check --workspaces', ...output)).toEqual([
    'packages/web/src/index.ts:4',
    'packages/api/src/index.ts:9',
  ])
})

it('takes the file at the root when the log shows that the tool ran there', async () => {
  expect(await placeOf('pnpm check', `> shop@1.0.0 check ${CHECKOUT}`, '> tsc', ERROR)).toBe('src/index.ts:4')
})

it.each([
  ['npx tsc', [ERROR]],
  ['cd "$PACKAGE"\nnpx tsc', [ERROR]],
  ['cd packages/web\nnpx tsc\ncd ../api\nnpx tsc', [ERROR]],
  ['turbo run check', [`@shop/site:check: ${ERROR}`]],
])('names no namesake for %j', async (run, output) => {
  expect(await placeOf(run, ...output)).toBeUndefined()
})

it.each([
  ['psql:db/a.sql:2: ERROR:  relation "orders" does not exist', 'db/a.sql:2'],
  ['./ci/run.sh: line 7: REGION: unbound variable', 'ci/run.sh:7'],
  ['ci/run.sh: 7: deploy: not found', 'ci/run.sh:7'],
  [`/usr/bin/ld: ${CHECKOUT}/src/main.c:5:(.text+0x9): undefined reference to \`total'`, 'src/main.c:5'],
  ['error: data/de.json lacks two keys', 'data/de.json:1'],
  ['error: Node.js is too old', undefined],
  ['error: at /usr/local/go/src/fmt/print.go:12', undefined],
])('takes the place of %s', async (line, place) => {
  expect(await placeOf('./run', line)).toBe(place)
})
