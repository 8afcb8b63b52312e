import { posix } from 'node:path'
import { literally } from '../../basics/literally.js'
import { foldersWith, onlyFolderWith, outermostFile } from '../places.js'
import { sh, type Shell } from '../shell.js'
import { scriptHas, type PlacedFailure, type Subject } from '../subject.js'
import type { Template, Templates } from '../template.js'

const CARGO_TARGET = /^(?:-p (?<crate>\w[\w-]*) )?--(?<kind>lib|bin|test)(?: (?<target>\w[\w-]*))?$/
const RUST_TEST = /^[\p{L}_][\p{L}\d_]*(?:::(?:r#)?[\p{L}\d_]+)*$/u

/** An import path or a folder, and none of the words and wildcards that stand for many packages. */
const GO_PACKAGE =
  /^(?!(?:all|std|cmd|tool|work|main|command-line-arguments)$|.*(?:\.\.|\.go$))[\p{L}\d.][\p{L}\d_./~-]*$/u

/** The folder of a test's module, and its package from there. */
function packageOf(test: PlacedFailure, subject: Subject): [string | undefined, string | undefined] {
  const printed = outermostFile(test, /_test\.go$/)
  const path = printed === undefined ? undefined : test.pathOf(printed)
  const [module] = path === undefined ? [] : foldersWith(subject, path, ['go.mod'])
  if (path === undefined || module === undefined)
    return [onlyFolderWith(subject, ['go.mod'], test.directory), test.address?.unit]
  const folder = posix.relative(module, posix.dirname(path))
  return [module, folder === '' ? '.' : `./${folder}`]
}

const goTest: Template = (test, subject) => {
  const [directory, name = ''] = packageOf(test, subject)
  // Build tags decide which tests there are.
  if (!GO_PACKAGE.test(name) || !/^(?:Test|Example|Fuzz)/.test(test.name) || scriptHas(subject, /\s--?tags\b/))
    return undefined
  const race = /DATA RACE|race detected/.test(test.message) ? sh`-race` : sh``
  return {
    directory,
    item: test.name
      .split('/')
      .map((part) => `^${literally(part)}$`)
      .join('/'),
    command: (patterns) => sh`go test ${race} ${name} -run ${patterns.join('|')}`,
  }
}

/** Features decide which tests there are, and only these two settings need nothing of the script copied. */
function featuresOf(subject: Subject): Shell | undefined {
  if (scriptHas(subject, /\s(?:--features|-F)\b/)) return undefined
  if (scriptHas(subject, /\s--all-features\b/)) return sh`--all-features`
  return scriptHas(subject, /\s--no-default-features\b/) ? sh`--no-default-features` : sh``
}

function crateFolderOf(test: PlacedFailure, subject: Subject): string | undefined {
  const path = test.locations.map((each) => test.pathOf(each.path)).findLast((each) => each !== undefined)
  const nearest = path === undefined ? undefined : foldersWith(subject, path, ['Cargo.toml'])[0]
  return nearest ?? onlyFolderWith(subject, ['Cargo.toml'], test.directory)
}

const cargoTest: Template = (test, subject) => {
  const { crate, kind, target = [] } = CARGO_TARGET.exec(test.address?.unit ?? '')?.groups ?? {}
  if (kind === undefined || !RUST_TEST.test(test.name)) return undefined
  const inCrate = crate === undefined ? sh`` : sh`--package ${crate}`
  return {
    directory: crateFolderOf(test, subject),
    item: test.name,
    command: (names) => sh`cargo test ${inCrate} ${featuresOf(subject)} --${kind} ${target} -- --exact ${names}`,
  }
}

const nextest: Template = (test, subject) => {
  const [, binary, crate, name = ''] = /^((\w[\w-]*)(?:::[\w/-]+)?) (\S+)$/.exec(test.name) ?? []
  if (binary === undefined || !RUST_TEST.test(name)) return undefined
  return {
    directory: crateFolderOf(test, subject),
    item: `test(=${name})`,
    command: (tests) =>
      sh`cargo nextest run --package ${crate} ${featuresOf(subject)} -E ${`binary_id(=${binary}) & (${tests.join(' | ')})`}`,
  }
}

export const GO_AND_RUST: Templates = { 'go test': goTest, 'cargo test': cargoTest, nextest }
