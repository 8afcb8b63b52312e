import { posix } from 'node:path'
import { gradle, GRADLE_ROOTS, maven } from '../launchers.js'
import { asArgument, foldersAround, foldersWith, has, onlyFolderWith, outermostFile } from '../places.js'
import { sh } from '../shell.js'
import type { PlacedFailure } from '../subject.js'
import type { Template, Templates } from '../template.js'

/** The cases of a parameterised test can only be run together. */
const SUREFIRE_TEST = /^(?<suite>(?:\w+\.)*[A-Z][\w$]*)\.(?<method>[a-z_]\w*)(?:[({][\w, .[\]]*[)}](?:\[\d+\])?)?$/
/** Where a display name stands for the method, no filter finds it. */
const GRADLE_TEST = /^(?<suite>(?:\w+\.)*[A-Z]\w*) > (?<method>[a-z_]\w*$|[^>*.()]+(?=\(\)$))/
const GRADLE_TASK = /^(?::[\w-]+)*:\w*[tT]est\w*$/

/** The file of a test's class, if a frame shows it. As the log spells it. */
function classFile(test: PlacedFailure, suite: string): string | undefined {
  const name = suite.replace(/^.*\.|\$.*/g, '')
  return test.locations.find(({ path }) => posix.parse(path).name === name)?.path
}

const surefire: Template = (test, subject) => {
  const { suite, method = '' } = SUREFIRE_TEST.exec(test.name)?.groups ?? {}
  // Failsafe prints the same, and its tests need the phases around them.
  if (suite === undefined || /(?:^|\.)IT[A-Z]\w*$|IT(?:Case)?$/.test(suite)) return undefined
  const path = test.pathOf(classFile(test, suite) ?? `**/${suite.replaceAll('.', '/')}.java`)
  const projects = path === undefined ? [] : foldersWith(subject, path, ['pom.xml'])
  const directory = projects.at(-1) ?? onlyFolderWith(subject, ['pom.xml'], test.directory)
  if (directory === undefined) return undefined
  const module = posix.relative(directory, projects[0] ?? directory)
  // The modules that it needs are built too, and have no such test.
  const inModule =
    module === ''
      ? sh``
      : sh`--projects ${asArgument(module)} --also-make -Dsurefire.failIfNoSpecifiedTests=false -DfailIfNoTests=false`
  return {
    directory,
    item: `${suite}#${method}`,
    command: (tests) => sh`${maven(subject, directory)} test ${inModule} -Dtest=${tests.join(',')}`,
  }
}

const gradleTest: Template = (test, subject) => {
  const { suite = '', method } = GRADLE_TEST.exec(test.name)?.groups ?? {}
  const task = test.address?.unit ?? ''
  const printed = classFile(test, suite)
  if (method === undefined || printed === undefined || !GRADLE_TASK.test(task)) return undefined
  const path = test.pathOf(printed)
  const [root] = path === undefined ? [] : foldersWith(subject, path, GRADLE_ROOTS)
  const directory = root ?? onlyFolderWith(subject, GRADLE_ROOTS, test.directory)
  if (directory === undefined) return undefined
  return {
    directory,
    item: `${suite}.${method}`,
    command: (tests) =>
      tests.reduce((all, each) => sh`${all} --tests ${each}`, sh`${gradle(subject, directory)} ${task}`),
  }
}

const dotnetTest: Template = (test, subject) => {
  const name = /^[\w.+]+(?=$| ?\()/.exec(test.name)?.[0]
  if (name === undefined) return undefined
  // NUnit and MSTest print the method alone, and its frame has the rest.
  const frames = test.excerpt.lines.map((line) => /^\s*at ([\w.]+)\(/.exec(line)?.[1])
  const fullName = name.includes('.') ? name : frames.find((frame) => frame?.endsWith(`.${name}`))
  const printed = outermostFile(test, /\.(?:cs|fs|vb)$/)
  const path = printed === undefined ? undefined : test.pathOf(printed)
  const project = (path === undefined ? [] : foldersAround(path)).find((folder) =>
    ['cs', 'fs', 'vb'].some((language) => has(subject, folder, `${posix.basename(folder)}.${language}proj`)),
  )
  if (fullName === undefined || project === undefined) return undefined
  // To NUnit, a case's arguments are part of its name.
  const operator = name === test.name ? '=' : '~'
  return {
    directory: '.',
    item: `FullyQualifiedName${operator}${fullName}`,
    command: (filters) => sh`dotnet test ${asArgument(project)} --filter ${filters.join('|')}`,
  }
}

export const JVM_AND_DOTNET: Templates = { surefire, gradle: gradleTest, 'dotnet test': dotnetTest }
