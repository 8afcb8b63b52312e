import sax from 'sax'
import { preceding, type LogRecord } from '../../records/record.js'
import type { FailureReport } from '../failure.js'
import { parsedFormat, type OutlineView, type Parsed, type Parser } from '../reader.js'
import { failureOf, type FailureElement } from './junit-failure.js'

type Attributes = Partial<Record<string, string>>

const FAILURES = ['failure', 'error']
/** Surefire's elements for the failed attempts of a test that then passed. */
const FLAKES = ['flakyfailure', 'flakyerror']
const MAX = { prologueRecords: 20, textCharacters: 64 * 1024 }
/** pytest's text is mostly source code, with the error on lines of its own. */
const PYTEST_ERROR = /^E {2,}/m

/**
 * A file of JUnit XML. The parser is fed only the records that open or close something of interest, and whatever
 * completes a tag or a failure. The rest is character data, often megabytes of it, that need not become strings.
 */
export const junitXml = parsedFormat(
  [
    ...['testsuite', 'testcase', ...FAILURES, ...FLAKES].flatMap((element) => [`<${element}`, `</${element}`]),
    ...['<![cdata[', ']]>', '<!--', '-->'],
  ],
  (outline) => new JUnitParser(outline),
)

class JUnitParser implements Parser {
  private parser: sax.SAXParser | undefined
  /** The last record that the parser was given. */
  private fed: LogRecord | undefined
  private isInTag = false
  private testCase: Attributes | undefined
  private element: FailureElement | undefined
  private isSourceListing = false
  private readonly failures: FailureReport[] = []

  constructor(private readonly outline: OutlineView) {}

  parse(record: LogRecord): Parsed | undefined {
    this.parser ??= beginsReport(record) ? this.newParser() : undefined
    if (!this.parser || record.index <= (this.fed?.index ?? -1)) return undefined
    this.feed(record)
    for (let next = record.next(); next && (this.isInTag || this.element); next = next.next()) this.feed(next)
    // A failure that goes on beyond reach has said enough by then.
    this.endFailure()
    return { failures: this.failures.splice(0) }
  }

  /** Names, properties and captured output say nothing of the run. Nor can a record that several tests share. */
  quotes(record: LogRecord): boolean {
    if (!this.parser) return false
    if (!this.outline.failureAt(record) || /<testcase|<system-/.test(record.text)) return true
    return this.isSourceListing && !PYTEST_ERROR.test(record.text)
  }

  private feed(record: LogRecord): void {
    const lineBreak = record.line === this.fed?.line ? '' : '\n'
    this.fed = record
    this.parser?.write(lineBreak + record.raw)
  }

  private newParser(): sax.SAXParser {
    // Not strict: records are left out, and a killed run leaves its file unfinished.
    const parser = sax.parser(false, { lowercase: true, noscript: true })
    parser.onerror = () => parser.resume()
    parser.onopentagstart = () => (this.isInTag = true)
    parser.onopentag = ({ name, attributes }) => {
      this.isInTag = false
      this.openElement(name, attributes as Attributes)
    }
    parser.ontext = parser.oncdata = (text) => {
      if (this.element && this.element.text.length < MAX.textCharacters) this.element.text += text
    }
    parser.onclosetag = (name) => {
      if (name === this.element?.tag) this.endFailure()
      if (name === 'testcase') this.testCase = undefined
    }
    return parser
  }

  private openElement(tag: string, attributes: Attributes): void {
    const { testCase, fed } = this
    if (tag === 'testcase') this.testCase = attributes
    else if (testCase && fed && [...FAILURES, ...FLAKES].includes(tag)) {
      this.element = { tag, testCase, attributes, first: fed, text: '' }
      // Further elements are further attempts of the same test.
      this.testCase = undefined
    }
  }

  private endFailure(): void {
    const { element, fed } = this
    if (!element || !fed) return
    this.element = undefined
    this.isSourceListing = PYTEST_ERROR.test(element.text)
    this.failures.push({ ...failureOf(element, fed), passedOnRetry: FLAKES.includes(element.tag) })
  }
}

/** A log that prints a report somewhere is still a log. */
function beginsReport(record: LogRecord): boolean {
  if (record.index > MAX.prologueRecords || !record.text.includes('<testsuite')) return false
  const first = [record, ...preceding(record)].findLast(({ text }) => text !== '')
  return first?.timestamp === '' && first.text.trimStart().startsWith('<')
}
