import { composerBin, PYTHON_MANIFESTS, pythonLauncher, rubyLauncher } from '../launchers.js'
import { has, outermostFile, placeOf } from '../places.js'
import { anyOf, literally, sh } from '../shell.js'
import { scriptHas } from '../subject.js'
import type { Template, Templates } from '../template.js'

const pytest: Template = (test, subject) => {
  const [, printed, rest = ''] = /^([^:]+\.py)(::.+)?$/.exec(test.name) ?? []
  const place = placeOf(subject, test, printed, PYTHON_MANIFESTS)
  // As a module, it also imports from the folder it runs in.
  const program = scriptHas(subject, /-m pytest\b/) ? sh`python -m pytest` : sh`pytest`
  return (
    place && {
      directory: place.directory,
      item: place.file + rest,
      command: (ids) => sh`${pythonLauncher(subject)} ${program} ${ids}`,
    }
  )
}

/** It calls whatever a dotted name leads to, so the module is spelt from a file of the repository. */
const unittest: Template = (test, subject) => {
  const [, method = '', module = '', suite = ''] = /^(test\w*) \(([\w.]+)\.([A-Z]\w*)(?:\.\1)?\)/.exec(test.name) ?? []
  const file = new RegExp(String.raw`(?:^|[/\\])${module.replaceAll('.', String.raw`[/\\]`)}\.py$`)
  const place = placeOf(subject, test, outermostFile(test, file), ['manage.py', ...PYTHON_MANIFESTS])
  if (!place || !/^[\w/]+\.py$/.test(place.file)) return undefined
  const program = has(subject, place.directory, 'manage.py') ? sh`manage.py test` : sh`-m unittest`
  return {
    directory: place.directory,
    item: [...place.file.slice(0, -'.py'.length).split('/'), suite, method].join('.'),
    command: (names) => sh`${pythonLauncher(subject)} python ${program} ${names}`,
  }
}

const rspec: Template = (test, subject) => {
  const { file, selector } = test.address ?? {}
  const place = placeOf(subject, test, file, ['Gemfile'])
  if (!place || selector === undefined) return undefined
  const { directory } = place
  return {
    directory,
    item: place.file + selector,
    command: (examples) => sh`${rubyLauncher(subject, directory)} rspec ${examples}`,
  }
}

const minitest: Template = (test, subject) => {
  const place = placeOf(subject, test, outermostFile(test, /(?:_test|_spec|\btest_\w+)\.rb$/), ['Gemfile', 'Rakefile'])
  if (!place || !/^[^#]+#test_/.test(test.name)) return undefined
  const { directory, file } = place
  const program = has(subject, directory, 'bin/rails')
    ? sh`bin/rails test`
    : sh`${rubyLauncher(subject, directory)} ruby -Ilib -Itest`
  return { directory, item: literally(test.name), command: (names) => sh`${program} ${file} -n ${`/${anyOf(names)}/`}` }
}

const phpunit: Template = (test, subject) => {
  const [, suite] = /^(?:\w+\\)*(\w+)::\w+(?: with data set .+)?$/.exec(test.name) ?? []
  const printed = suite === undefined ? undefined : outermostFile(test, new RegExp(String.raw`\b${suite}\.php$`))
  const place = placeOf(subject, test, printed, [
    'phpunit.xml',
    'phpunit.xml.dist',
    'phpunit.dist.xml',
    'composer.json',
  ])
  if (!place) return undefined
  const { directory, file } = place
  return {
    directory,
    item: literally(test.name).replaceAll('/', '\\/'),
    command: (names) => sh`${composerBin(subject, directory, sh`phpunit`)} --filter ${`/${anyOf(names)}/`} ${file}`,
  }
}

export const SCRIPTING: Templates = { pytest, unittest, rspec, minitest, phpunit }
