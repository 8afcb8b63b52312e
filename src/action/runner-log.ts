// The runner obeys commands in whatever an action prints, so all that is printed passes through here.
import * as core from '@actions/core'
import type { Annotation } from '../report/annotations.js'
import { inert } from '../report/plain.js'
import { redact } from '../report/redact.js'

const COMMAND_BY_LEVEL = { failure: core.error, warning: core.warning, notice: core.notice }

export function print(text: string): void {
  core.info(printable(text))
}

export function warn(text: string): void {
  core.warning(printable(text))
}

/** Fails the step once the action ends. */
export function fail(text: string): void {
  core.setFailed(printable(text))
}

export function annotate({ level, title, message, details, path, line }: Annotation): void {
  const text = details === undefined ? message : `${message}\n\n${details}`
  COMMAND_BY_LEVEL[level](inert(text), { title: inert(title), file: inert(path), startLine: line })
}

function printable(text: string): string {
  return inert(redact(text))
}
