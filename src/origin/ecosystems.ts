import type { Drift } from '../report/report.js'

export interface PackageManager {
  /** Tells it from a failure's text or its step's script. */
  readonly sign: RegExp
  readonly manifest: string
  readonly lock?: string
}

export interface Ecosystem {
  /** Absent if its versions are not read. */
  readonly kind?: Drift['kind']
  /** The paths of its manifests and lock files. */
  readonly files: RegExp
  /** One that prints another's name comes before it. */
  readonly managers: readonly PackageManager[]
}

function named(...names: string[]): RegExp {
  return new RegExp(`(?:^|/)(?:${names.join('|').replaceAll('.', '\\.').replaceAll('*', '[^/]{0,100}')})$`)
}

export const ECOSYSTEMS: readonly Ecosystem[] = [
  {
    kind: 'npm',
    files: named(
      ...['package.json', 'package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml'],
      ...['yarn.lock', 'bun.lockb?', '.npmrc', '.yarnrc*'],
    ),
    managers: [
      { sign: /\bpnpm\b|\bERR_PNPM_/, manifest: 'package.json', lock: 'pnpm-lock.yaml' },
      { sign: /\byarn\b|\bYN\d{4}\b/, manifest: 'package.json', lock: 'yarn.lock' },
      { sign: /\bbun (?:install|ci|audit)\b/, manifest: 'package.json', lock: 'bun.lock' },
      { sign: /\bnpm\b/, manifest: 'package.json', lock: 'package-lock.json' },
    ],
  },
  {
    kind: 'python',
    files: named(
      ...['*requirements*.(?:txt|in)', 'requirements/*.(?:txt|in)', 'constraints*.txt', 'pyproject.toml'],
      ...['setup.(?:py|cfg)', 'tox.ini', 'Pipfile', '(?:Pipfile|poetry|uv|pdm).lock', 'environment*.ya?ml'],
    ),
    managers: [
      { sign: /\buv\b/, manifest: 'pyproject.toml', lock: 'uv.lock' },
      { sign: /\bpoetry\b|\bversion solving failed\b/i, manifest: 'pyproject.toml', lock: 'poetry.lock' },
      { sign: /\bpipenv\b|\bPipfile\b/, manifest: 'Pipfile', lock: 'Pipfile.lock' },
      {
        sign: /\bpip3?\b|\bResolutionImpossible\b|\bNo matching distribution\b|\bsatisfies the requirement\b/,
        manifest: 'requirements.txt',
      },
    ],
  },
  {
    kind: 'cargo',
    files: named('Cargo.(?:toml|lock)'),
    managers: [{ sign: /\bcargo\b|\bcrates\.io\b|\bRUSTSEC-/i, manifest: 'Cargo.toml', lock: 'Cargo.lock' }],
  },
  {
    kind: 'go',
    files: named('go.(?:mod|sum|work)'),
    managers: [{ sign: /\bgo[ .](?:mod|sum|get)\b|^go: |\bgovulncheck\b/m, manifest: 'go.mod', lock: 'go.sum' }],
  },
  {
    kind: 'jvm',
    files: named('pom.xml', '*.gradle', '*.gradle.kts', 'gradle.(?:properties|lockfile)', '*.versions.toml', '*.sbt'),
    managers: [
      { sign: /\bgradlew?\b|\bfor configuration ':/i, manifest: 'build.gradle' },
      { sign: /\bmvnw?\b|\bmaven\b|\bFailed to execute goal\b/i, manifest: 'pom.xml' },
    ],
  },
  {
    kind: 'ruby',
    files: named('Gemfile', 'Gemfile.lock', '*.gemspec', '*.gemfile'),
    managers: [{ sign: /\bbundler?\b|\bGemfile\b/, manifest: 'Gemfile', lock: 'Gemfile.lock' }],
  },
  {
    files: named('composer.(?:json|lock)'),
    managers: [{ sign: /\bcomposer\b/i, manifest: 'composer.json', lock: 'composer.lock' }],
  },
  {
    files: named('*.[cf]sproj', 'Directory.Packages.props', 'packages.lock.json'),
    managers: [{ sign: /\bNU\d{4}\b|\bdotnet restore\b/, manifest: 'Directory.Packages.props' }],
  },
  {
    files: named('Podfile', 'Podfile.lock'),
    managers: [{ sign: /\bpod install\b|\bPodfile\b/, manifest: 'Podfile', lock: 'Podfile.lock' }],
  },
]

export const DOCKERFILE = named('(?:Docker|Container)file', '(?:Docker|Container)file.*', '*.[Dd]ockerfile')

/** They choose a job's machine and tools, and with those the versions that a package manager picks. */
const SET_UP_FILES = [
  /^\.github\/(?:workflows|actions)\//,
  DOCKERFILE,
  named('*compose*.ya?ml', '.nvmrc', '.*-versions?', '.?mise.toml', 'rust-toolchain*', 'global.json', 'action.ya?ml'),
  named('(?:gradle|maven)-wrapper.properties', '.pre-commit-config.yaml'),
]

export function isSetUpFile(path: string): boolean {
  return SET_UP_FILES.some((pattern) => pattern.test(path))
}

export function isManifest(path: string): boolean {
  return ECOSYSTEMS.some(({ files }) => files.test(path))
}
