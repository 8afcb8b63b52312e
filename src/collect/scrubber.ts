import { visible } from '../report/plain.js'
import { findSecrets, MASK, redact } from '../report/redact.js'
import { kindOfName } from '../report/redact/names.js'
import { isGenerated, looksChosen } from '../report/redact/shapes.js'
import { occurrencesOf, type SecretFinder } from '../report/redact/span.js'
import type { ClusterObject } from './objects.js'

// Bulky, and of no use to a diagnosis.
const LEFT_OUT = new Set(['managedFields', 'images'])
// Others can hold anything, and some hold a copy of the whole object or of the command that made it.
const KEPT_ANNOTATION =
  /^(?:meta\.helm\.sh\/|helm\.sh\/hook|(?:deployment|storageclass|pv|volume)(?:\.beta)?\.kubernetes\.io\/)/
// Free-form settings of a storage driver.
const SETTINGS = new Set(['parameters', 'options', 'volumeAttributes'])
const OPTION_NAME = /^(?:--[a-z][a-z.-]{0,60}(?:=|$)|-[A-Za-z]$)/
const KNOWN_SECRETS = { pods: 100, most: 200, shortest: 8 }

/** Makes what a cluster holds fit for an artifact, which anyone who can read the repository can download. */
export class Scrubber {
  private readonly known = new Set<string>()
  private readonly strings = new Map<string, string>()

  /** The secrets in the job's variables and in the pods' are also hidden where a program prints them bare. */
  constructor(
    pods: readonly ClusterObject[],
    env: NodeJS.ProcessEnv,
    private readonly findFurther?: SecretFinder,
  ) {
    for (const source of [env, ...pods.slice(0, KNOWN_SECRETS.pods).map(({ spec }) => spec ?? {})]) {
      if (this.known.size >= KNOWN_SECRETS.most) break
      const text = JSON.stringify(source)
      const named = findSecrets(text).map(({ start, end }) => text.slice(start, end))
      const secrets = [...named.filter(looksChosen), ...(text.match(/[\w+/-]{12,}/g) ?? []).filter(isGenerated)]
      for (const secret of secrets.slice(0, KNOWN_SECRETS.most)) {
        if (secret.length >= KNOWN_SECRETS.shortest) this.known.add(secret)
      }
    }
  }

  text(text: string): string {
    return redact(visible(text), (each) => [
      ...(this.findFurther?.(each) ?? []),
      ...[...this.known].flatMap((secret) => occurrencesOf(secret, each)),
    ])
  }

  /** No pattern can tell which of the values that a user passes to a program are secret, so they all go. */
  object(value: unknown, key = ''): unknown {
    if (typeof value === 'string') return this.field(key, value)
    if (typeof value !== 'object' || value === null) return value
    if (Array.isArray(value)) {
      if (key !== 'command' && key !== 'args') return value.map((item) => this.object(item, key))
      return value.map((word, at) => this.argument(String(word), key === 'command' && at === 0))
    }
    const isHidden = (name: string): boolean =>
      SETTINGS.has(key) ||
      (key === 'annotations' && !KEPT_ANNOTATION.test(name)) ||
      ((key === 'env' || key === 'httpHeaders') && name === 'value')
    return Object.fromEntries(
      Object.entries(value)
        .filter(([name]) => !LEFT_OUT.has(name))
        .map(([name, inner]) => [name, isHidden(name) ? MASK : this.object(inner, name)]),
    )
  }

  private argument(word: string, isProgram: boolean): string {
    if (isProgram && /^[\w./-]+$/.test(word)) return this.text(word)
    const option = OPTION_NAME.exec(word)?.[0] ?? ''
    return option === word ? word : option + MASK
  }

  private field(key: string, value: string): string {
    const pair = JSON.stringify({ [key]: value })
    let scrubbed = this.strings.get(pair)
    if (scrubbed === undefined) {
      scrubbed = kindOfName(key) && findSecrets(pair).length > 0 ? MASK : this.text(value)
      this.strings.set(pair, scrubbed)
    }
    return scrubbed
  }
}
