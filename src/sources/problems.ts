import { codeOf, messageOf } from '../basics/errors.js'
import type { ReadProblem } from './input.js'

// Node's own messages for these repeat the path and name the system call.
const PLAIN_REASONS = new Map([
  ['ENOENT', 'it does not exist'],
  ['ENOTDIR', 'it does not exist'],
  ['EACCES', 'permission was denied'],
  ['EPERM', 'permission was denied'],
  ['ELOOP', 'its symbolic links form a loop'],
])

export function unreadable(name: string, error: unknown): ReadProblem {
  const isMissing = error instanceof Error && 'isMissing' in error && error.isMissing === true
  return { message: `Could not read ${name}: ${reasonOf(error)}.`, leftUnread: true, ...(isMissing && { isMissing }) }
}

export function partlyRead(name: string, error: unknown): ReadProblem {
  return { message: `Could not read all of ${name}: ${reasonOf(error)}.`, leftUnread: true }
}

export function nothingToRead(name: string, reason: string): ReadProblem {
  return { message: `Nothing to read in ${name}: ${reason}.`, leftUnread: false }
}

export function reasonOf(error: unknown): string {
  return PLAIN_REASONS.get(codeOf(error)) ?? messageOf(error).replace(/\.$/, '')
}

export { codeOf, messageOf } from '../basics/errors.js'
