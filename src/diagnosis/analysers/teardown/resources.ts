import { distinctBy } from '../../../basics/lists.js'

/** Something that a teardown was to remove. */
export interface Resource {
  readonly name: string
  /** What the provider calls it, where `name` is its address in a configuration. */
  readonly id?: string | undefined
}

const NAME = String.raw`["'\x60]?(?<name>[A-Za-z0-9][\w.:/@-]*[A-Za-z0-9])`
const TAKES_VALUE = String.raw` -[nlfko]|-(?:namespace|context|kubeconfig|timeout|grace-period|selector|filename|output|token|server|description)`
const FLAGS = String.raw`(?: +-\S+(?:(?<=${TAKES_VALUE}) +[^\s-]\S*|(?<!${TAKES_VALUE})(?!\S))){0,8}`
const NOUNS = String.raw`(?:(?:of|the|resource|group|release|cluster|namespace|stack|service|deployment|bucket|instance|environment|pod|endpoint|model|inference|test)s? ){0,8}`
const RESOURCE = [
  new RegExp(
    String.raw`\b(?:kubectl|oc)${FLAGS} +delete${FLAGS} +(?:(?<kind>[a-z][\w.]*) +(?!-))?${NAME}(?![\w.,-]| +(?:"?\$|-l|--all|--selector))`,
  ),
  new RegExp(String.raw`\bhelm${FLAGS} +(?:uninstall|delete)${FLAGS} +${NAME}`),
  new RegExp(String.raw`(?:delete|destroy|terminate).{0,400} --(?:[a-z]+-)?(?:name|ids?|bucket|cluster)[= ]${NAME}`),
  new RegExp(String.raw`\bgcloud .{0,400} delete ${NAME}`),
  /^\W{0,20}(?<name>[\w.[\]"-]+): (?:Still d|D)estroying\.\.\./,
  /\b[Dd]eleting [\w ]{1,60} \((?<name>[^)\s]+)\)/,
  /-X ?DELETE .{0,400}?https?:\/\/[^/\s]+(?<name>\/[^\s"'?;]+)/,
  /\b(?:DELETE|Delete) "?(?:https?:\/\/[^/\s]+)?(?<name>\/[^\s"?:,;]+)/,
  new RegExp(
    String.raw`\b(?:delet(?:e|ing|ion)|tear(?:ing)? ?down|clean(?:ing)? ?up|destroy(?:ing)?|uninstall(?:ing)?|remov(?:e|ing)) ${NOUNS}(?:\w+ (?=["']))?${NAME}`,
    'i',
  ),
]

/** A line that runs a command which takes several names, as against one that only speaks of it. */
const TAKES_NAMES =
  /^\W{0,20}(?:(?:Run|if|until|while|do|then|!) ){0,3}(?:(?:kubectl|oc|helm|gcloud) |aws .{0,400}-ids )/
// The word after any other flag may be its value.
const FURTHER_NAME = new RegExp(
  String.raw`["']?(?: +-n \S+| +--[\w-]+=\S+){0,8} +(?!(?:failed|was|did|exited)\b)${NAME}(?=["']?(?:[ ;]|$))`,
  'y',
)
const MAX_NAMES = 50

/** What a command, an announcement or an error says is being removed. */
export function resourcesIn(texts: readonly string[]): Resource[] {
  for (const pattern of RESOURCE) {
    for (const text of texts) {
      const match = pattern.exec(text)
      const { kind, name } = match?.groups ?? {}
      if (!match || name === undefined) continue
      // After a plain verb, only something spelt like a name is one: "clean up pipeline" names nothing.
      const isProse =
        pattern === RESOURCE.at(-1) && /^[A-Za-z]+$/.test(name) && !new RegExp(`["']${name}|${name}\\.*$`).test(text)
      if (isProse) continue
      const further = TAKES_NAMES.test(text) ? namesFrom(match.index + match[0].length, text) : []
      return [name, ...further].map((each) => ({ name: kind === undefined ? each : `${kind}/${each}` }))
    }
  }
  return []
}

function namesFrom(offset: number, command: string): string[] {
  const names: string[] = []
  FURTHER_NAME.lastIndex = offset
  for (let name; names.length < MAX_NAMES && (name = FURTHER_NAME.exec(command)?.groups?.name);) names.push(name)
  return names
}

/** `pr-7` is `namespace/pr-7` told more briefly, but `service/web` is not `deployment/web`. */
export function onceEach(resources: readonly Resource[]): Resource[] {
  const spelt = distinctBy(resources, ({ name }) => name)
  const endings = new Set(
    spelt.flatMap(({ name }) => [...name.matchAll(/(?!^)\//g)].map(({ index }) => name.slice(index + 1))),
  )
  return spelt.filter(({ name }) => !endings.has(name.replace(/^\//, '')))
}

const COMMAND =
  /\b(?:(?:terraform|tofu|terragrunt|pulumi|cdk) destroy|helm uninstall|(?:kubectl|oc|eksctl|kind) delete)\b/

/** The command that was to do the removing, where it is one that is known for it. */
export function commandIn(texts: readonly string[]): string | undefined {
  return texts.map((text) => COMMAND.exec(text)?.[0]).find(Boolean)
}
