import { LOCK_FILES } from '../basics/lock-files.js'
import type { Drift } from '../report/report.js'

export interface PackageManager {
  /** Tells it from a failure's text or its step's script. */
  readonly sign: RegExp
  readonly manifest: string
  readonly locks?: readonly [string, ...string[]]
  /** It has no workspaces, so each manifest is a project of its own. */
  readonly standsAlone?: true
}

export interface Ecosystem {
  /** Absent if its versions are not read. */
  readonly kind?: Drift['kind']
  /** The paths of its manifests and lock files. */
  readonly files: RegExp
  /** How its runtime says that a package is not installed. */
  readonly missing?: RegExp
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
      ...['package.json', 'pnpm-workspace.yaml', '.npmrc', '.yarnrc*'],
      ...[LOCK_FILES.npm, LOCK_FILES.pnpm, LOCK_FILES.yarn, LOCK_FILES.bun].flat(),
    ),
    missing: /\bCannot find (?:module|package) '[\w@]/,
    managers: [
      { sign: /\bpnpm\b|\bERR_PNPM_/, manifest: 'package.json', locks: LOCK_FILES.pnpm },
      { sign: /\byarn\b|\bYN\d{4}\b/, manifest: 'package.json', locks: LOCK_FILES.yarn },
      { sign: /\bbun (?:install|ci|audit)\b/, manifest: 'package.json', locks: LOCK_FILES.bun },
      { sign: /\bnpm\b/, manifest: 'package.json', locks: LOCK_FILES.npm },
    ],
  },
  {
    kind: 'python',
    files: named(
      ...['*requirements*.(?:txt|in)', 'requirements/*.(?:txt|in)', 'constraints*.txt', 'pyproject.toml'],
      ...['setup.(?:py|cfg)', 'tox.ini', 'Pipfile', '(?:Pipfile|poetry|uv|pdm).lock', 'environment*.ya?ml'],
    ),
    missing: /\bNo module named\b/,
    managers: [
      { sign: /\buv\b/, manifest: 'pyproject.toml', locks: LOCK_FILES.uv },
      { sign: /\bpoetry\b|\bversion solving failed\b/i, manifest: 'pyproject.toml', locks: LOCK_FILES.poetry },
      { sign: /\bpipenv\b|\bPipfile\b/, manifest: 'Pipfile', locks: LOCK_FILES.pipenv },
      {
        sign: /\bpip3?\b|\bResolutionImpossible\b|\bNo matching distribution\b|\bsatisfies the requirement\b/,
        manifest: 'requirements.txt',
        standsAlone: true,
      },
    ],
  },
  {
    kind: 'cargo',
    files: named('Cargo.(?:toml|lock)'),
    managers: [{ sign: /\bcargo\b|\bcrates\.io\b|\bRUSTSEC-/i, manifest: 'Cargo.toml', locks: LOCK_FILES.cargo }],
  },
  {
    kind: 'go',
    files: named('go.(?:mod|sum|work)'),
    managers: [{ sign: /\bgo[ .](?:mod|sum|get)\b|^go: |\bgovulncheck\b/m, manifest: 'go.mod', locks: LOCK_FILES.go }],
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
    missing: /\bcannot load such file\b/,
    managers: [{ sign: /\bbundler?\b|\bGemfile\b/, manifest: 'Gemfile', locks: LOCK_FILES.bundler }],
  },
  {
    files: named('composer.(?:json|lock)'),
    managers: [{ sign: /\bcomposer\b/i, manifest: 'composer.json', locks: LOCK_FILES.composer }],
  },
  {
    files: named('*.[cf]sproj', 'Directory.Packages.props', 'packages.lock.json'),
    managers: [{ sign: /\bNU\d{4}\b|\bdotnet restore\b/, manifest: 'Directory.Packages.props' }],
  },
  {
    files: named('Podfile', 'Podfile.lock'),
    managers: [{ sign: /\bpod install\b|\bPodfile\b/, manifest: 'Podfile', locks: LOCK_FILES.cocoapods }],
  },
]

export const DOCKERFILE = named('(?:Docker|Container)file', '(?:Docker|Container)file.*', '*.[Dd]ockerfile')

export const TOOL_VERSIONS = named('.nvmrc', '.*-versions?', '.?mise.toml', 'rust-toolchain*', 'global.json')

/** They choose a job's machine and tools, and with those the versions that a package manager picks. */
const SET_UP_FILES = [
  /^\.github\/(?:workflows|actions)\//,
  DOCKERFILE,
  TOOL_VERSIONS,
  named('*compose*.ya?ml', 'action.ya?ml', '(?:gradle|maven)-wrapper.properties', '.pre-commit-config.yaml'),
]

export function isSetUpFile(path: string): boolean {
  return SET_UP_FILES.some((pattern) => pattern.test(path))
}

export function isManifest(path: string): boolean {
  return ECOSYSTEMS.some(({ files }) => files.test(path))
}
