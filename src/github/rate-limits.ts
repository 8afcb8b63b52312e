import { GitHubError, type Permission } from './github-error.js'
import { TIMER_SLACK_MS } from './quota.js'

/**
 * Remembers GitHub's requests to be left alone, so that one refused download is not followed by hundreds.
 * They are kept by permission, which leaves the check and the comment a try each.
 */
export class RateLimits {
  private readonly limits = new Map<Permission, { readonly refusal: GitHubError; readonly endsAt: number }>()

  note(permission: Permission, refusal: GitHubError, now: number): void {
    if (refusal.retryAfterMs !== undefined) this.limits.set(permission, { refusal, endsAt: now + refusal.retryAfterMs })
  }

  /** Refuses as GitHub would, with the time that is left. */
  throwIfInForce(permission: Permission, now: number): void {
    const limit = this.limits.get(permission)
    if (!limit || limit.endsAt - now <= TIMER_SLACK_MS) return
    const { message, status } = limit.refusal
    throw new GitHubError(message, { status, transient: true, retryAfterMs: limit.endsAt - now })
  }
}
