import { spawn } from 'node:child_process'
import { Turns } from '../basics/turns.js'
import type { Gap, GapReason } from './gaps.js'
import type { Limits } from './limits.js'

const AT_ONCE = 4
const KEPT_OF_ERRORS = 4000
const REASONS: readonly (readonly [GapReason, RegExp])[] = [
  ['forbidden', /\(Forbidden\)| is forbidden: /],
  ['rejected', /\(Unauthorized\)|must be logged in|provide credentials|getting credentials|Please enter Username/],
  ['unreachable', /connection to the server|Unable to connect|configuration has been provided|current-context/],
  ['unsupported', /doesn't have a resource type/],
]
// When the first commands all end so, no other would fare better.
const HOPELESS = new Set<GapReason>(['absent', 'unreachable', 'rejected', 'slow'])

/** The job's own kubectl, with only the two verbs that read. A few commands run at once, in the order asked. */
export class Kubectl {
  private readonly deadline: number
  private readonly turns = new Turns(AT_ONCE)
  private hasAnswered = false
  /** Why the cluster has answered nothing so far. While it is set, no command is started. */
  hopeless: Gap | undefined

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly limits: Limits,
  ) {
    this.deadline = Date.now() + limits.totalSeconds * 1000
  }

  run(verb: 'get' | 'logs', ...args: string[]): Promise<string | Gap> {
    return this.turns.take(async () => {
      const answer = this.hopeless ?? (await this.start([verb, ...args]))
      const hopeless = typeof answer !== 'string' && HOPELESS.has(answer.reason) ? answer : undefined
      this.hasAnswered ||= !hopeless
      this.hopeless = this.hasAnswered ? undefined : hopeless
      return answer
    })
  }

  private start(args: string[]): Promise<string | Gap> {
    const milliseconds = Math.min(this.limits.commandSeconds * 1000, this.deadline - Date.now())
    if (milliseconds <= 0) return Promise.resolve({ reason: 'slow' })

    return new Promise((resolve) => {
      const child = spawn('kubectl', args, { env: this.env, stdio: ['ignore', 'pipe', 'pipe'] })
      const chunks: Buffer[] = []
      let size = 0
      let errors = ''
      const finish = (answer: string | Gap): void => {
        clearTimeout(timer)
        child.kill('SIGKILL')
        // A credential plugin can outlive kubectl, and hold these open.
        child.stdout.destroy()
        child.stderr.destroy()
        resolve(answer)
      }
      // Not `--request-timeout`, which makes kubectl overlook a pod's own service account.
      const timer = setTimeout(finish, milliseconds, { reason: 'slow' })

      child.stdout.on('data', (chunk: Buffer) => {
        chunks.push(chunk)
        size += chunk.length
        if (size > this.limits.answerBytes) finish({ reason: 'large' })
      })
      child.stderr.setEncoding('utf8').on('data', (text: string) => (errors = (errors + text).slice(-KEPT_OF_ERRORS)))
      child.on('error', ({ code, message }: NodeJS.ErrnoException) => {
        finish(code === 'ENOENT' ? { reason: 'absent' } : { reason: 'other', detail: message })
      })
      child.on('close', (status) => {
        finish(status === 0 ? Buffer.concat(chunks).toString() : gapOf(errors))
      })
    })
  }
}

/** kubectl logs each attempt at discovery, and ends with the reason. */
function gapOf(errors: string): Gap {
  const reason = REASONS.find(([, pattern]) => pattern.test(errors))?.[0] ?? 'other'
  return { reason, detail: errors.trim().split('\n').at(-1) ?? '' }
}
