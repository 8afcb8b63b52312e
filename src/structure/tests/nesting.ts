import { indentOf } from '../../records/record.js'
import type { ReportDraft } from './runner.js'

interface Group {
  readonly name: string
  readonly depth: number
  hasFailedChild: boolean
}

const DEEPEST = 50

/** The suites and tests that are open, where a runner shows by indentation what lies in what. */
export class Nesting {
  private groups: Group[] = []

  open(name: string, text: string): void {
    this.groups = [...this.around(text).slice(0, DEEPEST), { name, depth: indentOf(text), hasFailedChild: false }]
  }

  /** Takes note of a failed result, which ends whatever was open at its depth, and says where that stood. */
  fail(text: string): Pick<ReportDraft, 'parents' | 'hasFailedChild'> {
    const own = this.groups.find(({ depth }) => depth === indentOf(text))
    this.groups = this.around(text)
    for (const group of this.groups) group.hasFailedChild = true
    return { parents: this.groups.map(({ name }) => name), hasFailedChild: own?.hasFailedChild ?? false }
  }

  private around(text: string): Group[] {
    return this.groups.filter(({ depth }) => depth < indentOf(text))
  }
}
