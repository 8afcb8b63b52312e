import { renderJson } from '../report/json.js'
import { renderMarkdown } from '../report/markdown.js'
import { inert } from '../report/plain.js'
import type { Report } from '../report/report.js'
import { renderTerminal } from '../report/terminal.js'
import type { OutputFormat } from './arguments.js'
import { wantsColour } from './colour.js'

// What GitHub takes as a comment.
const MAX_MARKDOWN_BYTES = 65_535
// Longer lines of prose are hard to read, however wide the terminal.
const MAX_WIDTH = 100

export function render(report: Report, format: OutputFormat): string {
  switch (format) {
    case 'json':
      return renderJson(report)
    case 'markdown':
      return inert(renderMarkdown(report, { maxBytes: MAX_MARKDOWN_BYTES, listsDrift: true }))
    case 'text': {
      const { isTTY, columns } = process.stdout
      const width = Math.min(columns || MAX_WIDTH, MAX_WIDTH)
      return renderTerminal(report, { colour: wantsColour(process.env, isTTY), width })
    }
  }
}

/** Rejects when the text cannot be written, unless the reader has only had enough, as `head` does. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (error && error.code !== 'EPIPE') reject(new Error(`cannot write the output: ${error.message}`))
      else resolve()
    })
  })
}

export function printProblem(message: string): void {
  process.stderr.write(`faultmark: ${inert(message)}\n`)
}

/** A failed write is also emitted as an event, which with no listener ends the process with a stack trace. */
export function surviveClosedStreams(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)
}
