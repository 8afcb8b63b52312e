import { distinct } from '../basics/lists.js'
import { visible } from '../report/plain.js'
import { findSecrets, MASK, masked, redact } from '../report/redact.js'
import { kindOfName } from '../report/redact/names.js'
import { isGenerated, looksChosen } from '../report/redact/shapes.js'
import { occurrencesOf, type SecretFinder, type Span } from '../report/redact/span.js'
import type { ListedObject } from './objects.js'

// Bulky, and of no use to a diagnosis.
const LEFT_OUT = new Set(['managedFields', 'images'])
// Others can hold anything, and some hold a copy of the whole object or of the command that made it.
const KEPT_ANNOTATION =
  /^(?:meta\.helm\.sh\/|helm\.sh\/hook|(?:deployment|storageclass|pv|volume)(?:\.beta)?\.kubernetes\.io\/)/
// Free-form settings of a storage driver.
const SETTINGS = new Set(['parameters', 'options', 'volumeAttributes'])
const OPTION_NAME = /^(?:--[a-z][a-z.-]{0,60}(?:=|$)|-[A-Za-z]$)/
const ONE_WORD = /^[A-Za-z][a-z]{0,11}$/
const KNOWN_SECRETS = { objects: 100, max: 200, shortest: 8 }

/** Makes what a cluster holds fit for an artifact, which anyone who can read the repository can download. */
export class Scrubber {
  private known: readonly string[] = []
  private readonly strings = new Map<string, string>()

  /** The secrets in the job's variables and in the workloads' are also hidden where a program prints them bare. */
  constructor(
    workloads: readonly ListedObject[],
    env: NodeJS.ProcessEnv,
    private readonly findFurther?: SecretFinder,
  ) {
    const sources = workloads
      .slice(0, KNOWN_SECRETS.objects)
      .map(({ metadata, spec }) => ({ at: [metadata.namespace, metadata.name], spec }))
    const text = JSON.stringify([env, sources])
    // When the password is also the name of something, hiding that name would only give the password away.
    const shown = JSON.stringify(this.object(sources))
    const isTelling = (secret: string): boolean =>
      looksChosen(secret) || !(ONE_WORD.test(secret) || shown.includes(secret))
    const generated = (text.match(/[\w+/-]{12,}/g) ?? []).filter(isGenerated)
    this.known = worthSeeking([...textsAt(findSecrets(text), text).filter(isTelling), ...generated])
    this.strings.clear()
  }

  text(text: string): string {
    return redact(visible(text), this.findKnown)
  }

  /** A secret that one line gives away is hidden in the others too. */
  log(log: string): string {
    const text = visible(log)
    const spans = findSecrets(text, this.findKnown)
    const repeats = worthSeeking(textsAt(spans, text)).filter(looksChosen)
    return masked(text, [...spans, ...repeats.flatMap((secret) => occurrencesOf(secret, text))])
  }

  private readonly findKnown: SecretFinder = (text) => [
    ...(this.findFurther?.(text) ?? []),
    ...this.known.flatMap((secret) => occurrencesOf(secret, text)),
  ]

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

function textsAt(spans: readonly Span[], text: string): string[] {
  return spans.map(({ start, end }) => text.slice(start, end))
}

function worthSeeking(secrets: readonly string[]): string[] {
  return distinct(secrets)
    .filter(({ length }) => length >= KNOWN_SECRETS.shortest)
    .slice(0, KNOWN_SECRETS.max)
}
