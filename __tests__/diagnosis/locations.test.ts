import { Locator } from '../../src/diagnosis/locator.js'

const FILES = [
  'index.js',
  'src/cart.ts',
  'src/workspace/panel/view.ts',
  'api/main.py',
  'api/shop/prices.py',
  'packages/a/src/sum.ts',
  'packages/b/src/sum.ts',
  'core/src/main/java/com/shop/util/Strings.java',
]
const resolve = (path: string, files?: string[]) => new Locator(files).locate([{ path, line: 1 }])?.path

describe.each([
  ['with', FILES],
  ['without', undefined],
])("%s the repository's files", (_, files) => {
  test.each([
    './src/cart.ts',
    '/home/runner/work/shop/shop/src/cart.ts',
    '/home/runner/work/shop/shop/build/../src/cart.ts',
    '/__w/shop/shop/src/cart.ts',
    'D:\\a\\shop\\shop\\src\\cart.ts',
    'file:///D:/a/shop/shop/src/cart.ts',
    '/home/vsts/work/1/s/src/cart.ts',
    '/home/travis/build/acme/shop/src/cart.ts',
    '/home/circleci/project/src/cart.ts',
    '/builds/acme/shop/src/cart.ts',
    '/var/lib/jenkins/workspace/shop/src/cart.ts',
  ])('resolves %s', (path) => {
    expect(resolve(path, files)).toBe('src/cart.ts')
  })

  test("takes no folder of the repository for a runner's", () => {
    expect(resolve('src/workspace/panel/view.ts', files)).toBe('src/workspace/panel/view.ts')
  })

  test('passes over dependencies and runtimes to the first frame of the user', () => {
    const paths = ['node:internal/a.js', 'node_modules/a/index.js', '/usr/lib/python3.12/api/main.py', 'src/cart.ts']
    const locations = paths.map((path, index) => ({ path, line: index + 1 }))
    expect(new Locator(files).locate(locations)).toEqual({ path: 'src/cart.ts', line: 4 })
  })
})

test.each([
  ['services/api', 'main.go', 'services/api/main.go'],
  ['services/api', 'services/api/main.go', 'services/api/main.go'],
  ['shop', 'shop/cart.py', 'shop/shop/cart.py'],
])('a tool that runs in %s and prints %s means %s', (directory, printed, path) => {
  expect(new Locator().locate([{ path: printed, line: 1 }], [directory])?.path).toBe(path)
})

test.each([
  ['/app/index.js', 'index.js'],
  ['/usr/src/app/src/cart.ts', 'src/cart.ts'],
  ['/app/main.py', 'api/main.py'],
  ['/srv/backend/shop/prices.py', 'api/shop/prices.py'],
  ['shop/prices.py', 'api/shop/prices.py'],
  ['../../src/cart.ts', 'src/cart.ts'],
  ['/home/runner/work/shop/shop/checkout/src/cart.ts', 'src/cart.ts'],
  ['**/com/shop/util/Strings.java', 'core/src/main/java/com/shop/util/Strings.java'],
])("finds %s among the repository's files", (printed, path) => {
  expect(resolve(printed, FILES)).toBe(path)
})

test.each([
  'src/sum.ts',
  'dist/index.js',
  '/home/runner/work/shop/shop/dist/index.js',
  '/home/runner/work/_actions/acme/setup/v1/index.js',
  '/home/runner/work/shop/shop/main.py',
  '**/org/other/util/Strings.java',
])('names no file for %s, which is ambiguous or another of that name', (printed) => {
  expect(resolve(printed, FILES)).toBeUndefined()
})

test.each(['/app/index.js', '../src/cart.ts', '**/com/shop/Cart.java'])('does not guess at %s', (printed) => {
  expect(resolve(printed)).toBeUndefined()
})
