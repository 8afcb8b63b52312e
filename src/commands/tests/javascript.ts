import { posix } from 'node:path'
import { literally } from '../../basics/literally.js'
import { NODE_MANIFESTS, nodeLauncher } from '../launchers.js'
import { asArgument, outermostFile, siteOf, type Site } from '../places.js'
import { anyOf, sh, type Shell } from '../shell.js'
import { scriptHas, type PlacedFailure, type Subject } from '../subject.js'
import type { Invocation, Template, Templates } from '../template.js'

const TEST_FILE = /[._-](?:test|spec)\.[cm]?[jt]sx?$|(?:^|[/\\])(?:tests?|specs?|__tests__)[/\\]/i
const CONFIG = / (?:-c|--config)[ =]['"]?([^\s'"]+)/
const SNAPSHOT = /\.toMatch(?:Inline)?Snapshot\(|\bSnapshot `.*` mismatched/

/** A filter has a space where the log parts a suite from its test, but a name may itself hold that sign. */
function fullName(name: string, separator: string): string {
  return name.split(` ${separator} `).map(literally).join(`( ${separator})? `)
}

/** For a runner that takes one file, and a pattern for the names of its tests. */
function byPattern(
  site: Site | undefined,
  item: string,
  command: (site: Site, pattern: string) => Shell | undefined,
): Invocation | undefined {
  return site && { directory: site.directory, item, command: (items) => command(site, anyOf(items)) }
}

function inTestFile(test: PlacedFailure, subject: Subject): Site | undefined {
  return siteOf(subject, test, test.address?.file ?? outermostFile(test, TEST_FILE), NODE_MANIFESTS)
}

/** The step's own config may be the only one that finds the test. There is no command unless that file is known. */
function configOf(runner: RegExp, test: PlacedFailure, { script }: Subject, directory: string): Shell | undefined {
  const [named, ...others] = new Set(
    script.flatMap((line) => (runner.test(line) ? (CONFIG.exec(line)?.[1] ?? []) : [])),
  )
  if (named === undefined) return sh``
  const path = others.length === 0 && /^[\w./-]+$/.test(named) ? test.pathOf(named) : undefined
  return path === undefined ? undefined : sh`--config ${asArgument(posix.relative(directory, path))}`
}

const jest: Template = (test, subject) =>
  byPattern(inTestFile(test, subject), fullName(test.name, '›'), ({ path, directory, file }, pattern) => {
    const filter = test.name === test.address?.file ? sh`` : sh`--testNamePattern=${pattern}`
    return sh`${nodeLauncher(subject, path)} jest ${configOf(/\bjest\b/, test, subject, directory)} --runTestsByPath ${file} ${filter}`
  })

const vitest: Template = (test, subject) => {
  const [printed, ...names] = test.name.split(' > ')
  const site = siteOf(subject, test, printed, NODE_MANIFESTS)
  return byPattern(site, fullName(names.join(' > '), '>'), ({ path, directory, file }, pattern) => {
    // It runs every file whose path holds the one given.
    const others = (subject.filesNamed(posix.basename(path)) ?? [])
      .map((other) => posix.relative(directory, other))
      .filter((other) => other !== file && other.endsWith(file) && !other.startsWith('../'))
    const excluded = others.reduce((all, other) => sh`${all} --exclude ${asArgument(other)}`, sh``)
    const filter = names.length === 0 ? sh`` : sh`--testNamePattern=${pattern}`
    return sh`${nodeLauncher(subject, path)} vitest run ${configOf(/\bvitest\b/, test, subject, directory)} ${file} ${excluded} ${filter}`
  })
}

const nodeTest: Template = (test, subject) => {
  const { parents = [], needsParent, selector = test.name } = test.address ?? {}
  const site = inTestFile(test, subject)
  const isWholeFile = site !== undefined && parents.length === 0 && test.pathOf(test.name) === site.path
  const name = (needsParent ? parents[0] : undefined) ?? selector
  return byPattern(site, literally(name), ({ file }, pattern) => {
    // From Node 22 on, a path is a glob.
    if (/[[{(]/.test(file)) return undefined
    const loader = scriptHas(subject, /\btsx --test|--import[ =]tsx\b/) ? sh`--import tsx` : sh``
    return sh`node ${loader} --test ${isWholeFile ? sh`` : sh`--test-name-pattern=${pattern}`} ${file}`
  })
}

const mocha: Template = (test, subject) => {
  // Cypress and others print Mocha's report, and a hook is no test that a filter finds.
  if (scriptHas(subject, /cypress|hardhat/)) return undefined
  if (/"(?:before|after) (?:all|each)" hook/.test(test.name)) return undefined
  return byPattern(inTestFile(test, subject), literally(test.name), ({ path, file }, pattern) =>
    /cypress|\.cy\./.test(path) ? undefined : sh`${nodeLauncher(subject, path)} mocha ${file} --grep ${pattern}`,
  )
}

const jasmine: Template = (test, subject) =>
  byPattern(
    inTestFile(test, subject),
    literally(test.name),
    ({ path, file }, pattern) => sh`${nodeLauncher(subject, path)} jasmine ${file} --filter=${pattern}`,
  )

const bun: Template = (test, subject) =>
  byPattern(
    inTestFile(test, subject),
    fullName(test.name, '>'),
    ({ file }, pattern) => sh`bun test ${`./${posix.normalize(file)}`} --test-name-pattern=${pattern}`,
  )

/** It selects a test by any line in it. */
const ava: Template = (test, subject) => {
  const printed = outermostFile(test, TEST_FILE)
  const line = test.locations.findLast(({ path }) => path === printed)?.line
  const site = siteOf(subject, test, printed, NODE_MANIFESTS)
  if (!site || / hook\b/.test(test.name)) return undefined
  return {
    directory: site.directory,
    item: `${site.file}:${line ?? 0}`,
    command: (items) => sh`${nodeLauncher(subject, site.path)} ava ${items}`,
  }
}

const playwright: Template = (test, subject) => {
  const [, project, printed, line = ''] = /^(?:\[([^\]]+)\] › )?(\S+):(\d+):\d+ › /.exec(test.name) ?? []
  const site = siteOf(subject, test, printed, NODE_MANIFESTS)
  if (!site) return undefined
  const inProject = project === undefined ? sh`` : sh`--project=${project}`
  return {
    directory: site.directory,
    // A path is a pattern to it, in which a dot does no harm.
    item: `${literally(site.file).replaceAll('\\.', '.')}:${line}`,
    command: (items) =>
      sh`${nodeLauncher(subject, site.path)} playwright test ${configOf(/\bplaywright\b/, test, subject, site.directory)} ${items} ${inProject}`,
  }
}

export const JAVASCRIPT: Templates = {
  jest,
  vitest,
  'node:test': nodeTest,
  // Of all that print TAP, only node:test says where a test is declared.
  tap: (test, subject) => (test.address?.file === undefined ? undefined : nodeTest(test, subject)),
  mocha,
  jasmine,
  'bun test': bun,
  ava,
  playwright,
}

function updatingSnapshots(template: Template): Template {
  return (test, subject) => {
    const run = SNAPSHOT.test(test.message) ? template(test, subject) : undefined
    return run && { ...run, command: (items) => sh`${run.command(items)} -u` }
  }
}

export const SNAPSHOTS: Templates = { jest: updatingSnapshots(jest), vitest: updatingSnapshots(vitest) }
