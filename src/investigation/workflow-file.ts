// What only the workflow file tells: where a job or step is written, which job may fail, and a script's folder.
import { isMap, isNode, isSeq, LineCounter, parseDocument, type Pair, type YAMLMap } from 'yaml'
import type { GitHubClient } from '../github/client.js'
import { unlessRefused } from '../github/github-error.js'
import { fetchRepositoryFile } from '../github/repository-files.js'
import type { WorkflowRun } from '../github/runs.js'
import type { Lines } from '../origin/facts.js'
import { withoutMatrixValues } from '../report/jobs.js'

export interface DeclaredStep extends Lines {
  /** As GitHub shows it, with `${{ }}` where the run fills something in. */
  readonly name: string
  readonly script: string
  /** Undefined for an action, and when an expression gives it. */
  readonly directory: string | undefined
}

export interface DeclaredJob extends Lines {
  readonly name: string
  /** It has `continue-on-error: true`. What an expression there came to is not known. */
  readonly mayFail: boolean
  readonly steps: readonly DeclaredStep[]
}

type NamedStep = Pick<DeclaredStep, 'name'>

const EXPRESSION = /\$\{\{.*?\}\}/
const MAX_BYTES = 256 * 1024

export class WorkflowFile {
  constructor(readonly jobs: readonly DeclaredJob[] = []) {}

  /** A matrix adds its values to a job's name, and a called workflow its own job's. */
  job(shown: string): DeclaredJob | undefined {
    const [caller = shown] = shown.split(' / ')
    const spellings = [shown, caller].flatMap((name) => [name, withoutMatrixValues(name)])
    return bestFor(spellings, this.jobs)
  }

  /** Of steps with one name, it is told by its place among them. */
  reported(
    { name, steps = [] }: { name: string; steps?: readonly NamedStep[] },
    step: NamedStep,
  ): DeclaredStep | undefined {
    const namesakes = this.job(name)?.steps.filter((each) => each.name === step.name) ?? []
    return namesakes[steps.filter((each) => each.name === step.name).indexOf(step)] ?? this.step(name, step.name)
  }

  /** A report may add a task to a step's name, or call the step by another line of its script. */
  step(job: string, shown: string): DeclaredStep | undefined {
    const steps = this.job(job)?.steps ?? []
    const [withoutTask = shown] = shown.split(' / ')
    const command = /^Run (.+)/.exec(withoutTask)?.[1]
    const running = steps.filter(({ script }) => command !== undefined && script.includes(command))
    return bestFor([shown, withoutTask], steps) ?? (running.length === 1 ? running[0] : undefined)
  }
}

/** The one whose name fits with the most fixed text. Of two that fit equally, neither. */
function bestFor<Item extends { readonly name: string }>(
  spellings: readonly string[],
  items: readonly Item[],
): Item | undefined {
  const fixedLength = ({ name }: Item): number => name.split(EXPRESSION).join('').length
  const [best, next] = items
    .filter(({ name }) => spellings.some((shown) => fits(shown, name)))
    .sort((a, b) => fixedLength(b) - fixedLength(a))
  return best && next && fixedLength(best) === fixedLength(next) ? undefined : best
}

function fits(shown: string, name: string): boolean {
  const [first = '', ...rest] = name.split(EXPRESSION)
  if (rest.length === 0 || !shown.startsWith(first)) return shown === name
  let from = first.length
  for (const part of rest) {
    from = shown.indexOf(part, from)
    if (from < 0) return false
    from += part.length
  }
  return shown.endsWith(rest.at(-1) ?? '')
}

/** One that cannot be had declares nothing. It only refines the report, so that is no cause for a warning. */
export async function fetchWorkflowFile(client: GitHubClient, run: WorkflowRun): Promise<WorkflowFile> {
  const { workflowPath, headSha } = run
  const content = workflowPath && (await unlessRefused(fetchRepositoryFile(client, workflowPath, headSha)))
  return content && content.length <= MAX_BYTES ? parseWorkflowFile(content.toString()) : new WorkflowFile()
}

function parseWorkflowFile(text: string): WorkflowFile {
  const lineCounter = new LineCounter()
  const document = parseDocument(text, { lineCounter, uniqueKeys: false })
  const linesOf = (first: unknown, last: YAMLMap): Lines => ({
    line: lineCounter.linePos((isNode(first) ? first.range?.[0] : 0) ?? 0).line,
    lastLine: lineCounter.linePos((last.range?.[1] ?? 1) - 1).line,
  })
  const textAt = (map: Pick<YAMLMap, 'getIn'>, ...path: string[]): string | undefined => {
    const value = map.getIn(path)
    return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined
  }
  const defaultOf = (map: Pick<YAMLMap, 'getIn'>): string | undefined =>
    textAt(map, 'defaults', 'run', 'working-directory')

  const stepOf = (step: YAMLMap, job: YAMLMap): DeclaredStep => {
    const script = textAt(step, 'run')?.trim()
    const directory = textAt(step, 'working-directory') ?? defaultOf(job) ?? defaultOf(document) ?? '.'
    return {
      name: textAt(step, 'name') ?? `Run ${script?.split('\n', 1)[0] ?? textAt(step, 'uses') ?? ''}`,
      script: script ?? '',
      ...linesOf(step, step),
      directory: script === undefined || EXPRESSION.test(directory) ? undefined : directory,
    }
  }
  const jobOf = ({ key, value: job }: Pair): DeclaredJob[] => {
    if (!isMap(job)) return []
    const listed = job.get('steps')
    const steps = isSeq(listed) ? listed.items.filter(isMap).map((step) => stepOf(step, job)) : []
    const mayFail = job.get('continue-on-error') === true
    return [{ name: textAt(job, 'name') ?? String(key), ...linesOf(key, job), mayFail, steps }]
  }
  const jobs = document.get('jobs')
  return new WorkflowFile(isMap(jobs) ? jobs.items.flatMap(jobOf) : [])
}
