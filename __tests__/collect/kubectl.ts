import { chmodSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderWith } from '../support/command-line.js'

const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`

export const prints = (text: string) => `printf %s ${quoted(text)}`
export const lists = (...items: object[]) => prints(JSON.stringify({ items }))
export const fails = (message: string) => `${prints(message)} >&2; exit 1`
export const HANGS = 'exec /bin/sleep 60'

/**
 * A kubectl for what a control plane without a kubelet cannot show. Each answer is a shell command, under a glob for the
 * arguments. Nothing else is on the `PATH`, so no real cluster can be reached.
 */
export function kubectlThat(answers: Record<string, string>) {
  const cases = Object.entries({ ...answers, '*': answers['*'] ?? lists() }).map(
    ([glob, command]) => `${glob.replaceAll(' ', '\\ ')}) ${command};;`,
  )
  const script = ['#!/bin/sh', 'echo "$*" >> "$PATH/calls"', 'case "$*" in', ...cases, 'esac'].join('\n')
  const PATH = folderWith({ kubectl: script, calls: '' })
  chmodSync(join(PATH, 'kubectl'), 0o755)
  return { env: { PATH }, calls: () => readFileSync(join(PATH, 'calls'), 'utf8').split('\n').slice(0, -1) }
}

export const READY = { name: 'app', ready: true, restartCount: 0, state: { running: {} } }
export const CRASHING = { name: 'app', restartCount: 3, state: { waiting: { reason: 'CrashLoopBackOff' } } }

export function pod(name: string, container: object, spec: object = {}) {
  const metadata = { name, namespace: 'shop', ownerReferences: [{ name: name.split('-')[0] }] }
  return { kind: 'Pod', metadata, spec, status: { phase: 'Running', containerStatuses: [container] } }
}
