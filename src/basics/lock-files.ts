/** What each package manager may call its lock file, the usual name first. */
export const LOCK_FILES = {
  pnpm: ['pnpm-lock.yaml'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  uv: ['uv.lock'],
  poetry: ['poetry.lock'],
  pipenv: ['Pipfile.lock'],
  cargo: ['Cargo.lock'],
  go: ['go.sum'],
  bundler: ['Gemfile.lock'],
  composer: ['composer.lock'],
  nuget: ['packages.lock.json'],
  cocoapods: ['Podfile.lock'],
} as const
