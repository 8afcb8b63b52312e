import type { Pairs } from '../../../structure/kubernetes/facts.js'

/** What a command waits for: an object, those that a selector picks, all of a kind, or a Helm release. */
export interface Target {
  /** As it was spelt. */
  readonly kind: string
  readonly name?: string | undefined
  readonly selector?: Pairs | undefined
  /** Empty when the command has it in a variable. */
  readonly release?: string
  /** Undefined when it was left to the kubeconfig. */
  readonly namespace: string | undefined
}

export const ALL_NAMESPACES = '*'

const COMMAND = /(?:^|[\s/(])(?<tool>kubectl|oc|helm) (?<rest>[^|;&>)]{1,1000})/g
/** The flags that take their value as the next word. */
const HAS_VALUE =
  /^(?:-[nlfoc]|--(?:namespace|selector|for|timeout|(?:kube-)?context|kubeconfig|filename|values|set[\w-]*|version|repo|revision|history-max|token|server|description))$/
const LITERAL = /^[a-z0-9][\w.-]*$/i

/** The targets of the `kubectl` and `helm` commands that wait, in some lines of shell. */
export function targetsOfCommands(lines: readonly string[]): Target[] {
  const script = lines.join('\n').replace(/\\\n/g, ' ')
  return script.split('\n').flatMap((line) =>
    [...line.matchAll(COMMAND)].flatMap(({ groups: { tool, rest = '' } = {} }) => {
      const { words, flags } = parse(rest)
      const isEverywhere = flags.has('-A') || flags.has('--all-namespaces')
      const namespace = isEverywhere ? ALL_NAMESPACES : literal(flags.get('-n') ?? flags.get('--namespace'))
      const selector = selectorOf(flags.get('-l') ?? flags.get('--selector'))
      const targets = tool === 'helm' ? releasesIn(words) : objectsIn(words).map((each) => ({ ...each, selector }))
      return targets.map((each) => ({ ...each, namespace }))
    }),
  )
}

function parse(command: string): { words: string[]; flags: Map<string, string | undefined> } {
  const [words, flags] = [[] as string[], new Map<string, string | undefined>()]
  const tokens = command
    .replace(/\$\{\{[^}]{0,200}\}\}/g, '$')
    .replace(/["']/g, '')
    .split(/\s+/)
    .filter(Boolean)
  for (let token = tokens.shift(); token !== undefined; token = tokens.shift()) {
    const [, flag, value] = /^(-[nl](?=[^=])|-[^=]*)=?(.+)?$/.exec(token) ?? []
    if (flag === undefined) words.push(token)
    else flags.set(flag, value ?? (HAS_VALUE.test(flag) ? tokens.shift() : undefined))
  }
  return { words, flags }
}

function releasesIn([verb = '', release]: readonly string[]): Omit<Target, 'namespace'>[] {
  return ['install', 'upgrade', 'rollback'].includes(verb) ? [{ kind: 'release', release: literal(release) ?? '' }] : []
}

function objectsIn([verb, ...rest]: readonly string[]): Omit<Target, 'namespace'>[] {
  const isRollout = verb === 'rollout' && rest[0] === 'status'
  if (!isRollout && verb !== 'wait') return []
  const [first = '', ...others] = rest.slice(Number(isRollout))
  if (!first.includes('/') && others.length === 0) return [{ kind: first }]
  const references = first.includes('/') ? [first, ...others] : others.map((name) => `${first}/${name}`)
  return references.map((each) => each.split('/')).map(([kind = '', name]) => ({ kind, name: literal(name) }))
}

/** Only its equalities, which is enough to tell workloads apart. */
function selectorOf(selector = ''): Pairs | undefined {
  const pairs = selector.split(',').flatMap((term) => {
    const [, key, value] = /^([\w./-]+)==?([\w.-]+)$/.exec(term) ?? []
    return key === undefined ? [] : [[key, value] as const]
  })
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined
}

function literal(word: string | undefined): string | undefined {
  return word !== undefined && LITERAL.test(word) ? word : undefined
}
