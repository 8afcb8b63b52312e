import type { LogRecord } from '../../records/record.js'
import type { Outline } from '../outline.js'
import type { Format, Reader } from '../reader.js'
import type { Scope } from '../scope.js'

const SECTION = /section_(start|end):\d+:([\w.-]+)/g
const SCRIPT = /^(?:step_|build_)script$/
const PREPARATION = /^(?:resolve_secrets|prepare_executor|prepare_script|get_sources|restore_cache|download_artifacts)$/
const AFTERMATH = /^(?:after_script|archive_cache\w*|upload_artifacts\w*|cleanup_file_variables)$/
const JOB_RESULT = /^(?:Job (succeeded)$|ERROR: Job failed\b)/

/** GitLab CI, where the runner's sections and each command of the script are steps. */
export const gitlab: Format = {
  keywords: ['section_start:', 'section_end:', '\n$ ', '\r$ ', ' $ ', 'Job succeeded', 'ERROR: Job failed'],
  open: (outline) => new GitLabReader(outline),
}

class GitLabReader implements Reader {
  private isInScript = false
  /** The last step that could have failed the job. Only the log's last line says whether it did. */
  private lastWork: Scope | undefined

  constructor(private readonly outline: Outline) {}

  read(record: LogRecord): void {
    for (const [, edge, name = ''] of record.raw.matchAll(SECTION)) {
      if (edge === 'end') this.endSection(name, record)
      else this.beginSection(name, record)
    }
    if (this.isInScript && record.text.startsWith('$ ')) this.beginWork(record.text.slice(2), record)

    const result = JOB_RESULT.exec(record.text)
    if (!result) return
    this.outline.outcome = result[1] ? 'passed' : 'failed'
    if (this.lastWork) this.lastWork.outcome = this.outline.outcome
    if (this.outline.step.name === '') this.outline.step.outcome = this.outline.outcome
  }

  // The runner always has the last word, unless it went away.
  finish(): void {
    if (this.lastWork && this.outline.outcome === 'unknown') this.lastWork.outcome = this.outline.outcome = 'failed'
  }

  private beginSection(name: string, record: LogRecord): void {
    if (SCRIPT.test(name) || PREPARATION.test(name)) this.beginWork(name, record)
    else if (AFTERMATH.test(name)) this.outline.begin('step', name, record).outcome = 'passed'
    this.isInScript ||= SCRIPT.test(name)
  }

  private endSection(name: string, record: LogRecord): void {
    if (!SCRIPT.test(name) && !PREPARATION.test(name) && !AFTERMATH.test(name)) return
    this.outline.end('step', record.previous() ?? record)
    this.isInScript = false
  }

  private beginWork(name: string, record: LogRecord): void {
    if (this.lastWork) this.lastWork.outcome = 'passed'
    this.lastWork = this.outline.begin('step', name, record)
    this.lastWork.isPreparation = PREPARATION.test(name)
  }
}
