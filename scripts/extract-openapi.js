// Regenerates fixtures/github/openapi.json: the operations that faultmark calls, out of GitHub's OpenAPI description.
// The whole description takes 400 MB, so it is installed outside the project:
//
//   npm install --prefix /tmp/openapi @octokit/openapi
//   node scripts/extract-openapi.js /tmp/openapi/node_modules/@octokit/openapi
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const OPERATIONS = new Set([
  'actions/download-artifact',
  'actions/download-job-logs-for-workflow-run',
  'actions/get-job-for-workflow-run',
  'actions/get-workflow-run',
  'actions/get-workflow-run-attempt',
  'actions/list-jobs-for-workflow-run',
  'actions/list-jobs-for-workflow-run-attempt',
  'actions/list-workflow-run-artifacts',
  'actions/list-workflow-runs',
  'actions/list-workflow-runs-for-repo',
  'actions/re-run-workflow-failed-jobs',
  'checks/create',
  'checks/list-annotations',
  'checks/list-for-ref',
  'checks/update',
  'git/get-tree',
  'issues/create',
  'issues/create-comment',
  'issues/delete-comment',
  'issues/list-comments',
  'issues/list-for-repo',
  'issues/update',
  'issues/update-comment',
  'pulls/get',
  'pulls/list',
  'pulls/list-files',
  'repos/compare-commits',
  'repos/get-branch',
  'repos/get-content',
])
const PROSE = new Set(['description', 'summary', 'title', 'example', 'examples', 'externalDocs', 'tags'])

/** Drops what validation does not need. Under `properties`, a key such as `title` is a field's name and stays. */
function withoutProse(node, keysAreNames = false) {
  if (Array.isArray(node)) return node.map((item) => withoutProse(item))
  if (typeof node !== 'object' || node === null) return node
  return Object.fromEntries(
    Object.entries(node)
      .filter(([key]) => keysAreNames || !(PROSE.has(key) || key.startsWith('x-')))
      .map(([key, value]) => [key, withoutProse(value, !keysAreNames && key === 'properties')]),
  )
}

function collectComponents(node, available, collected = {}) {
  if (typeof node !== 'object' || node === null) return collected
  if (typeof node.$ref === 'string') {
    const [, , kind, name] = node.$ref.split('/')
    collected[kind] ??= {}
    if (name in collected[kind]) return collected
    collected[kind][name] = withoutProse(available[kind][name])
    return collectComponents(collected[kind][name], available, collected)
  }
  for (const child of Object.values(node)) collectComponents(child, available, collected)
  return collected
}

const packageFolder = process.argv[2]
if (!packageFolder) throw new Error('Usage: node scripts/extract-openapi.js FOLDER_OF_OCTOKIT_OPENAPI')
const description = JSON.parse(readFileSync(join(packageFolder, 'generated/api.github.com.json'), 'utf8'))

const paths = {}
const missing = new Set(OPERATIONS)
for (const [path, methods] of Object.entries(description.paths)) {
  for (const [method, operation] of Object.entries(methods)) {
    if (missing.delete(operation.operationId)) paths[path] = { ...paths[path], [method]: withoutProse(operation) }
  }
}
if (missing.size > 0) throw new Error(`Not in the description: ${[...missing].join(', ')}`)

const { openapi, info, components } = description
const extract = { openapi, info, paths, components: collectComponents(paths, components) }
const target = join(import.meta.dirname, '../fixtures/github')
writeFileSync(join(target, 'openapi.json'), `${JSON.stringify(extract)}\n`)
copyFileSync(join(packageFolder, 'LICENSE'), join(target, 'openapi.LICENSE'))
