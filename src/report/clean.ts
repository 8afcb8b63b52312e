import { cutEnd, cutProse } from './cut.js'
import { visible } from './plain.js'
import { findSecrets, redact } from './redact.js'
import { quotationsOf } from './redact/quoted.js'
import type { SecretFinder } from './redact/span.js'
import type { Report } from './report.js'

const MAX_NAME = 300
export const MAX_PARAGRAPH = 1000

/**
 * Makes text fit to publish. Unseen characters go first, since a colour inside a token hides it from redaction.
 * Cutting comes last, since half a secret is no longer recognised.
 */
export class Cleaner {
  constructor(private readonly findFurtherSecrets?: SecretFinder) {}

  /** One line, of any length. */
  line(text: string): string {
    return redact(visible(text), this.findFurtherSecrets).replace(/\s+/g, ' ').trim()
  }

  name(text: string): string {
    return cutEnd(this.line(text), MAX_NAME)
  }

  /** For text in which `backticks` mark names. */
  prose(text: string, limit = MAX_PARAGRAPH): string {
    return cutProse(this.line(text), limit)
  }

  /** Redacts lines together, since a secret can span several, and gives back as many. */
  lines(lines: readonly string[]): string[] {
    return redact(joined(lines), this.findFurtherSecrets).split('\n')
  }

  /** For text that quotes from `lines`, and may leave behind the words by which a secret is known. */
  quoting(lines: readonly string[]): Cleaner {
    const context = joined(lines)
    const findQuoted = quotationsOf(context, findSecrets(context, this.findFurtherSecrets))
    return new Cleaner((text) => [...(this.findFurtherSecrets?.(text) ?? []), ...findQuoted(text)])
  }
}

function joined(lines: readonly string[]): string {
  return lines.map((line) => visible(line).replaceAll('\n', ' ')).join('\n')
}

/** For text that is not from a log, and joins a report that is already built. */
export const CLEANER = new Cleaner()

/** Adds warnings to a report that is already built. */
export function withWarnings(report: Report, warnings: readonly string[]): Report {
  return { ...report, warnings: [...report.warnings, ...warnings.map((warning) => CLEANER.line(warning))] }
}
