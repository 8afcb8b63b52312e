import { setTimeout as sleep } from 'node:timers/promises'
import { GitHubError, type Host } from './github-error.js'

export interface Clock {
  now(): number
  sleep(milliseconds: number): Promise<void>
}

const SYSTEM_CLOCK: Clock = { now: () => Date.now(), sleep }
const MAX_ATTEMPTS = 4
const FIRST_PAUSE_MS = 500
const PATIENCE_MS = 150_000
/** After so many requests have failed every attempt with one status, trying again evidently does not cure it. */
const MAX_GIVEN_UP = 4
/** A quicker failure loses little time, however often it comes. */
const SLOW_FAILURE_MS = 2000
/** Where a request is cut off. GitHub itself gives up on one after ten seconds. */
export const MAX_ATTEMPT_MS = 20_000

/** Backs off between attempts, within one budget of lost time for all the requests that share it. */
export class Retrier {
  private lostMs = 0
  /** Requests run side by side, and time that they lose together counts once. */
  private countedUntil = 0
  private readonly givenUp = new Map<GitHubError['status'], number>()
  private readonly abandoned = new Map<Host, GitHubError>()

  constructor(
    private readonly clock: Clock = SYSTEM_CLOCK,
    private readonly patienceMs = PATIENCE_MS,
  ) {}

  /** One that never tries again. */
  static impatient(): Retrier {
    return new Retrier(SYSTEM_CLOCK, 0)
  }

  async run<T>(attempt: () => Promise<T>): Promise<T> {
    for (let failures = 1; ; failures++) {
      const startedAt = this.clock.now()
      try {
        return await attempt()
      } catch (error) {
        await this.pauseOrThrow(error, failures, startedAt)
      }
    }
  }

  /** Waits until the next attempt is due, or throws `error` if there is to be none. */
  async pauseOrThrow(error: unknown, failures: number, lastProgressAt: number): Promise<void> {
    if (!(error instanceof GitHubError) || !error.transient) throw error
    const now = this.clock.now()
    this.lose(lastProgressAt, now)
    const pauseMs = Math.max(error.retryAfterMs ?? 0, FIRST_PAUSE_MS * 2 ** (failures - 1))
    const spareMs = this.patienceMs - this.lostMs - this.costOf(now, now + pauseMs)
    if (now - lastProgressAt >= SLOW_FAILURE_MS && spareMs < MAX_ATTEMPT_MS) this.abandoned.set(error.host, error)

    const givenUp = this.givenUp.get(error.status) ?? 0
    if (failures >= MAX_ATTEMPTS) this.givenUp.set(error.status, givenUp + 1)
    const isFutile = failures >= MAX_ATTEMPTS || givenUp >= MAX_GIVEN_UP || this.abandoned.has(error.host)
    if (isFutile || spareMs < 0) throw error

    this.lose(now, now + pauseMs)
    await this.clock.sleep(pauseMs)
  }

  /** A host that is slow to fail is asked nothing more, once the time left would not cover another failure. */
  throwIfAbandoned(host: Host): void {
    const last = this.abandoned.get(host)
    if (last) throw new GitHubError(`it was given up, after too long a wait in which ${last.message}`, { host })
  }

  private lose(from: number, to: number): void {
    this.lostMs += this.costOf(from, to)
    this.countedUntil = Math.max(this.countedUntil, to)
  }

  private costOf(from: number, to: number): number {
    return Math.max(0, to - Math.max(from, this.countedUntil))
  }
}
