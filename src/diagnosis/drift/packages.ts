// Which package a file or an imported name belongs to.
import { ANY_FOLDERS } from '../../structure/frames.js'
import { VERSION_KINDS, type Thing, type VersionKind } from '../../structure/versions/version.js'
import type { Moved } from './moved.js'

/** Where each ecosystem unpacks a package. The last such folder in a path is the package's own. */
const FOLDERS: Partial<Record<VersionKind, RegExp>> = {
  python: /^(?:.*\/)?(?:site|dist)-packages\/(?<name>.+)/,
  npm: /^(?!.*\/_actions\/)(?:.*\/)?node_modules\/(?<name>(?:@[^/]+\/)?[^/]+)\//,
  cargo: /\/registry\/src\/[^/]+\/(?<name>[^/]+?)-(?<version>\d+\.\d+\.\d[^/]*)\//,
  go: /\/pkg\/mod\/(?<name>[^@]+)@(?<version>[^/]+)\//,
  ruby: /^.*\/gems\/(?<name>[^/]+?)-(?<version>\d[^/-]*)(?:-[^/]+)?\//,
}

/** Python packages that are imported by another name than they are installed by. */
const DISTRIBUTIONS = new Map([
  ['attr', 'attrs'],
  ['bs4', 'beautifulsoup4'],
  ['cv2', 'opencv-python'],
  ['dateutil', 'python-dateutil'],
  ['dns', 'dnspython'],
  ['dotenv', 'python-dotenv'],
  ['git', 'gitpython'],
  ['google-protobuf', 'protobuf'],
  ['grpc', 'grpcio'],
  ['jwt', 'pyjwt'],
  ['openssl', 'pyopenssl'],
  ['pil', 'pillow'],
  ['pkg-resources', 'setuptools'],
  ['rest-framework', 'djangorestframework'],
  ['skimage', 'scikit-image'],
  ['sklearn', 'scikit-learn'],
  ['yaml', 'pyyaml'],
  ['zmq', 'pyzmq'],
])
/** Several distributions share each of these, so that the next name tells them apart. */
const NAMESPACE = /^(?:azure|backports|google(?:-cloud)?|jaraco|opentelemetry|ruamel|sphinxcontrib|zope)$/

/** What runs, checks, compiles or installs a project's code. Its frames and its name stand in the project's own errors. */
const HARNESSES: Partial<Record<VersionKind, RegExp>> = {
  action: /^actions\/github-script$/,
  python:
    /^(?:pytest(?:-.+)?|pluggy|nose2?|hypothesis|mock|syrupy|testtools|coverage|tox|nox|nbclient|nbval|pip|build|pyproject-hooks|mypy|pylint|flake8|black|typeguard|beartype)$/,
  npm: /^(?:@(?:jest|vitest|babel|swc|playwright|testing-library|typescript-eslint|eslint|sinonjs)\/.+|(?:.+-)?(?:jest|chai|eslint|loader)(?:-.+)?|expect|vitest|vite(?:-node)?|mocha|jasmine(?:-core)?|ava|tape?|should|sinon|supertest|nock|playwright(?:-core)?|cypress|typescript|ts-node|tsx|esbuild|rollup|webpack|acorn|postcss|sass|prettier|execa)$/,
  cargo: /^(?:insta|proptest|quickcheck|assert_cmd|pretty_assertions|mockall|trybuild|rstest)$/,
  go: /\/(?:testify|ginkgo|gomega|mock|goconvey|gotest\.tools)(?:\/v\d+)?$/,
  jvm: /junit|testng|assertj|hamcrest|mockito|opentest4j|truth|spock|kotest|scalatest|surefire|^org\.apache\.maven|-plugin$/,
  ruby: /^(?:rspec(?:-.+)?|minitest(?:-.+)?|test-unit|mocha|webmock|vcr|capybara|cucumber(?:-.+)?|rake|bundler|bootsnap|zeitwerk|rubocop(?:-.+)?)$/,
}

export function isHarness({ kind, name }: Thing): boolean {
  return HARNESSES[kind]?.test(name) === true
}

/** Where the path gives a version, it must be the new one: a job can have two of a package. */
export function liesIn(printed: string, moved: Moved): boolean {
  const path = printed.replaceAll('\\', '/')
  if (moved.kind === 'jvm') return isClassOf(path, moved.name)
  const { name, version = moved.to } = unpackedAt(path, moved.kind) ?? {}
  return name === moved.name.toLowerCase() && version === moved.to
}

/** The name of the package that holds a file, unless it is a harness. */
export function packageAt(printed: string): string | undefined {
  const path = printed.replaceAll('\\', '/')
  return VERSION_KINDS.map((kind) => unpackedAt(path, kind)).find((found) => found && !isHarness(found))?.name
}

function unpackedAt(path: string, kind: VersionKind): (Thing & { version: string | undefined }) | undefined {
  const { name, version } = FOLDERS[kind]?.exec(path)?.groups ?? {}
  if (name === undefined) return undefined
  // Go's cache writes a capital letter as `!` and the small one.
  const plain = kind === 'python' ? distributionOf(name.replace(/\.py$/, '').split('/')) : name.replaceAll('!', '')
  return { kind, name: plain.toLowerCase(), version }
}

/** The name under which a Python module is installed, from the parts of its own. */
export function distributionOf(parts: readonly string[]): string {
  const [first = '', ...rest] = parts.map((part) => part.toLowerCase().replaceAll('_', '-'))
  const name = rest.reduce((name, part) => (NAMESPACE.test(name) ? `${name}-${part}` : name), first)
  return DISTRIBUTIONS.get(name) ?? name
}

/** A frame seldom names its jar. By convention its package begins like the jar's group, and has the words of its name. */
function isClassOf(path: string, coordinates: string): boolean {
  const [group = '', artifact = ''] = coordinates.split(':')
  const folder = path.slice(0, path.lastIndexOf('/'))
  const owner = group.split('.').slice(0, 3)
  return folder.startsWith(ANY_FOLDERS + owner.join('/')) && artifact.split('-').every((word) => folder.includes(word))
}
