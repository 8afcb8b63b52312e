import { GitHubError, type Refusal } from './github-error.js'

/** So many requests go to reading even when few are left, or there would be nothing to publish. */
const MIN_FOR_READING = 8
const HOUR_MS = 3_600_000
/** A timer can fire a little before the clock says that it is due. */
export const TIMER_SLACK_MS = 50

/** Follows what GitHub says is left of the hour's requests, which all of a repository's workflows share. */
export class Quota {
  private hour: { remaining: number; readonly reserve: number; readonly endsAt: number } | undefined

  /** `reserve` is how many requests to leave for others. */
  constructor(private readonly reserve: number) {}

  /** Infinite where GitHub states no limit. */
  left(now: number): number {
    const { hour } = this
    return hour && hour.endsAt - now > TIMER_SLACK_MS ? hour.remaining - hour.reserve : Infinity
  }

  note(headers: Refusal['headers'], now: number): void {
    const remaining = Number(headers['x-ratelimit-remaining'])
    // GraphQL has a limit of its own.
    if (Number.isNaN(remaining) || (headers['x-ratelimit-resource'] ?? 'core') !== 'core') return
    if (this.hour && this.left(now) < Infinity) {
      // Replies overtake each other.
      this.hour.remaining = Math.min(this.hour.remaining, remaining)
      return
    }
    const reserve = Math.min(this.reserve, Math.max(remaining - MIN_FOR_READING, Math.ceil(remaining / 2)))
    this.hour = { remaining, reserve, endsAt: Number(headers['x-ratelimit-reset']) * 1000 || now + HOUR_MS }
  }

  /** Counts a request as it is sent, or throws if it would be taken from the reserve. */
  spend(now: number): void {
    if (!this.hour || this.reserve === 0) return
    if (this.left(now) <= 0) {
      throw new GitHubError("GitHub's rate limit is nearly reached, and the requests left are kept for publishing", {
        transient: true,
        retryAfterMs: this.hour.endsAt - now,
      })
    }
    this.hour.remaining--
  }
}
