// The operations on a repository's issues.
import type { Fields } from './openapi.js'
import type { Operation, Reply } from './operations.js'
import { REPOSITORY, SERVER_URL, type Issue } from './world.js'

const DISABLED: Reply = { status: 410, body: { message: 'Issues are disabled for this repo' } }
const NO_LINKS = { url: null, html_url: null, diff_url: null, patch_url: null }

export function issueUrl({ number }: Issue): string {
  return `${SERVER_URL}/${REPOSITORY.fullName}/issues/${number}`
}

function issueResource(issue: Issue): Fields {
  const { number, title, body, state, reason, author, isPull } = issue
  const common = { id: number, number, title, body, state, user: { login: author }, html_url: issueUrl(issue) }
  return { ...common, state_reason: reason, pull_request: isPull ? NO_LINKS : undefined }
}

export const ISSUE_OPERATIONS = {
  'issues/list-for-repo': {
    needs: ['issues', 'read'],
    answer({ world, parameters: { creator, state = 'open', sort }, page }) {
      const issues = world.issues
        .filter((issue) => issue.author === (creator ?? issue.author) && [issue.state, 'all'].includes(state))
        .sort((a, b) => (sort === 'updated' ? b.updated - a.updated : b.number - a.number))
      return page(issues.map(issueResource))
    },
  },
  'issues/create': {
    needs: ['issues', 'write'],
    answer({ world, written: { title, body } }) {
      if (!world.hasIssues) return DISABLED
      return { status: 201, body: issueResource(world.addIssue({ author: world.login, title, body })) }
    },
  },
  'issues/update': {
    needs: ['issues', 'write'],
    answer({ world, parameters, written: { state_reason: reason, ...changes } }) {
      const issue = world.issues.find(({ number }) => number === Number(parameters.issue_number))
      if (!issue) return { status: 404, body: { message: 'Not Found' } }
      Object.assign(issue, changes, changes.state && { reason: reason ?? 'reopened' }, { updated: world.nextId() })
      return { status: 200, body: issueResource(issue) }
    },
  },
} satisfies Record<string, Operation>
