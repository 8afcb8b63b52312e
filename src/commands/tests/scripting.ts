import { literally } from '../../basics/literally.js'
import { composerBin, PYTHON_MANIFESTS, pythonLauncher, rubyLauncher } from '../launchers.js'
import { has, outermostFile, siteOf } from '../places.js'
import { anyOf, sh } from '../shell.js'
import { scriptHas } from '../subject.js'
import type { Template, Templates } from '../template.js'

const pytest: Template = (test, subject) => {
  const [, printed, rest = ''] = /^([^:]+\.py)(::.+)?$/.exec(test.name) ?? []
  const site = siteOf(subject, test, printed, PYTHON_MANIFESTS)
  // As a module, it also imports from the folder it runs in.
  const program = scriptHas(subject, /-m pytest\b/) ? sh`python -m pytest` : sh`pytest`
  return (
    site && {
      directory: site.directory,
      item: site.file + rest,
      command: (ids) => sh`${pythonLauncher(subject)} ${program} ${ids}`,
    }
  )
}

/** It calls whatever a dotted name leads to, so the module is spelt from a file of the repository. */
const unittest: Template = (test, subject) => {
  const [, method = '', module = '', suite = ''] = /^(test\w*) \(([\w.]+)\.([A-Z]\w*)(?:\.\1)?\)/.exec(test.name) ?? []
  const file = new RegExp(String.raw`(?:^|[/\\])${module.replaceAll('.', String.raw`[/\\]`)}\.py$`)
  const site = siteOf(subject, test, outermostFile(test, file), ['manage.py', ...PYTHON_MANIFESTS])
  if (!site || !/^[\w/]+\.py$/.test(site.file)) return undefined
  const program = has(subject, site.directory, 'manage.py') ? sh`manage.py test` : sh`-m unittest`
  return {
    directory: site.directory,
    item: [...site.file.slice(0, -'.py'.length).split('/'), suite, method].join('.'),
    command: (names) => sh`${pythonLauncher(subject)} python ${program} ${names}`,
  }
}

const rspec: Template = (test, subject) => {
  const { file, selector } = test.address ?? {}
  const site = siteOf(subject, test, file, ['Gemfile'])
  if (!site || selector === undefined) return undefined
  const { directory } = site
  return {
    directory,
    item: site.file + selector,
    command: (examples) => sh`${rubyLauncher(subject, directory)} rspec ${examples}`,
  }
}

const minitest: Template = (test, subject) => {
  const site = siteOf(subject, test, outermostFile(test, /(?:_test|_spec|\btest_\w+)\.rb$/), ['Gemfile', 'Rakefile'])
  if (!site || !/^[^#]+#test_/.test(test.name)) return undefined
  const { directory, file } = site
  const program = has(subject, directory, 'bin/rails')
    ? sh`bin/rails test`
    : sh`${rubyLauncher(subject, directory)} ruby -Ilib -Itest`
  return { directory, item: literally(test.name), command: (names) => sh`${program} ${file} -n ${`/${anyOf(names)}/`}` }
}

const phpunit: Template = (test, subject) => {
  const [, suite] = /^(?:\w+\\)*(\w+)::\w+(?: with data set .+)?$/.exec(test.name) ?? []
  const printed = suite === undefined ? undefined : outermostFile(test, new RegExp(String.raw`\b${suite}\.php$`))
  const site = siteOf(subject, test, printed, ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml', 'composer.json'])
  if (!site) return undefined
  const { directory, file } = site
  return {
    directory,
    item: literally(test.name).replaceAll('/', '\\/'),
    command: (names) => sh`${composerBin(subject, directory, sh`phpunit`)} --filter ${`/${anyOf(names)}/`} ${file}`,
  }
}

export const SCRIPTING: Templates = { pytest, unittest, rspec, minitest, phpunit }
