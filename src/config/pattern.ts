import { RE2JS } from 're2js'
import type { Span } from '../report/redact/span.js'
import type { Pattern } from '../rules/rule.js'

/** A user's regular expression. It runs on RE2, in time linear in the text, whatever its author wrote. */
export class LinearPattern implements Pattern {
  private readonly compiled: RE2JS

  /** Throws when the source is not in RE2's syntax. */
  constructor(readonly source: string) {
    // A record holds several lines when a logger escaped their breaks.
    this.compiled = RE2JS.compile(source, RE2JS.MULTILINE)
  }

  get captureNames(): string[] {
    return Object.keys(this.compiled.namedGroups())
  }

  test(text: string): boolean {
    return this.compiled.test(text)
  }

  exec(text: string): ReturnType<Pattern['exec']> {
    // Testing is much faster than capturing, and most lines do not match.
    const matcher = this.test(text) ? this.compiled.matcher(text) : undefined
    if (!matcher?.find()) return null
    const groups = Object.fromEntries(this.captureNames.map((name) => [name, matcher.group(name) ?? undefined]))
    return { 0: matcher.group() ?? '', groups }
  }

  /** Where it matches; or where its group of that name does, if it has one that took part. */
  spansIn(text: string, groupName: string): Span[] {
    const spans: Span[] = []
    const hasGroup = this.captureNames.includes(groupName)
    for (const matcher = this.compiled.matcher(text); matcher.find();) {
      const group = hasGroup && matcher.start(groupName) >= 0 ? groupName : 0
      spans.push({ start: matcher.start(group), end: matcher.end(group) })
    }
    return spans
  }
}

/** Matches a whole name, in which `*` stands for any characters and `?` for one. */
export function wildcardPattern(wildcard: string): LinearPattern {
  const meanings: Readonly<Record<string, string>> = { '**/': '(?:.*/)?', '*': '.*', '?': '.' }
  const parts = wildcard.split(/(\*\*\/|[*?])/).map((part, index) => (index % 2 ? meanings[part] : RE2JS.quote(part)))
  return new LinearPattern(String.raw`\A${parts.join('')}\z`)
}
