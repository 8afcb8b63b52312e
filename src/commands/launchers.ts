// How a project starts its tools.
import { foldersWith, has } from './places.js'
import { sh, type Shell } from './shell.js'
import { scriptHas, type Subject } from './subject.js'

export const GRADLE_ROOTS = ['gradlew', 'settings.gradle', 'settings.gradle.kts']
export const NODE_MANIFESTS = ['package.json']
export const PYTHON_MANIFESTS = ['pyproject.toml', 'setup.cfg', 'setup.py', 'tox.ini']

/** Runs a program of an npm package that the project around `path` has installed. */
export function nodeLauncher(subject: Subject, path: string): Shell | undefined {
  const uses = (file: string): boolean => foldersWith(subject, path, [file]).length > 0
  if (uses('pnpm-lock.yaml')) return sh`pnpm exec`
  // Yarn from version 2 on may leave no node_modules.
  return uses('.yarnrc.yml') ? sh`yarn` : sh`npx`
}

export function pythonLauncher(subject: Subject): Shell | undefined {
  if (scriptHas(subject, /\buv run\b/)) return sh`uv run`
  if (scriptHas(subject, /\bpoetry run\b/)) return sh`poetry run`
  if (scriptHas(subject, /\bpdm run\b/)) return sh`pdm run`
  return scriptHas(subject, /\bpipenv run\b/) ? sh`pipenv run` : sh``
}

export function rubyLauncher(subject: Subject, directory: string): Shell | undefined {
  return has(subject, directory, 'Gemfile') || scriptHas(subject, /\bbundle exec\b/) ? sh`bundle exec` : sh``
}

export function composerBin(subject: Subject, directory: string, program: Shell | undefined): Shell | undefined {
  return has(subject, directory, 'composer.json') || scriptHas(subject, /\bvendor\/bin\//)
    ? sh`vendor/bin/${program}`
    : program
}

export function maven(subject: Subject, directory: string): Shell | undefined {
  return has(subject, directory, 'mvnw') || scriptHas(subject, /\.\/mvnw\b/) ? sh`./mvnw` : sh`mvn`
}

export function gradle(subject: Subject, directory: string): Shell | undefined {
  return has(subject, directory, 'gradlew') || scriptHas(subject, /\.\/gradlew\b/) ? sh`./gradlew` : sh`gradle`
}
