import { following, preceding, type LogRecord } from '../../../records/record.js'
import { shapeOf } from '../../../records/shape.js'
import { classify, isQuoted } from '../../../structure/classify/classify.js'
import type { Region } from '../../../structure/region.js'
import { rejectionOf, type Rejection, type Removal } from './attempts.js'
import { isOfSameCommand } from './kubectl.js'
import { beginsReportOfTest, PYTEST_TEARDOWN, pytestViewOf, removalInTraceback } from './python.js'
import { commandIn, resourcesIn } from './resources.js'
import { TerraformRun } from './terraform.js'

const REMOVAL =
  /(?<!--)delet(?!ed\b)|to finali[sz]e|tear(?:ing)?[ _-]?down|clean(?:ing)?[ _-]?up|destroy|uninstall|deprovision|undeploy|decommission|terminate-?instances|\b(?:remov|purg|terminat|dropp)ing\b(?! intermediate)|\b(?:to|not|n't) (?:remove|purge|terminate)\b|\b(?:s3|gsutil|storage) r[mb]\b/i
const OTHER_WORK =
  /\b(?:creating|applying|pushing|pulling|uploading|downloading|deploying|installing|publishing|apply|push|login)\b/i
const POLL =
  /\b(?:kubectl|oc) (?:-\S+ (?:[^\s-]\S* )?){0,8}(?:get|wait|describe) |\bwaiting (?:for|until) .{0,200}\b(?:deleted|deletion|gone|disappear)/i
// Before each command's own error, kubectl logs the same refusal for every discovery call.
const DISCOVERY_ECHO = /^E\d{4} [\d:.]+ +\d+ memcache\.go/

const ONLY_SHELL =
  /^(?:(?:for|do|done|then|else|fi|echo|sleep|exit|break|set|cd|export)\b|\w+=\S*$|(?:if |while )?\[|while true|\})/
const WILL_RETRY = /\b(?:retrying|will retry|backing off)\b/i
const LAST_OF_SEVERAL = /\b(\d{1,4}) ?(?:\/|of) ?\1\b/
const NEARBY = { lines: 8, records: 80 }
const SAME_LOOP_RECORDS = 40

export function speaksOfRemoval(text: string): boolean {
  return REMOVAL.test(text)
}

interface Previous extends Removal {
  readonly index: number
  /** The shape of the line with which its attempt's error began. */
  readonly opening: string
  /** It answered a look at whether the resource is gone, and no request to remove it. */
  readonly isPoll: boolean
}

/** Follows one log's rejected credentials, to tell which belong to a teardown and where each attempt begins. */
export class TeardownTracker {
  private step: Region | undefined
  private terraform = new TerraformRun()
  private view = ''
  private readUpTo = -1
  private previous: Previous | undefined

  follow(record: LogRecord, regions: readonly Region[]): Rejection | undefined {
    if (regions[0] !== this.step) this.beginStep(regions[0])
    const above = [...preceding(record, record.index - this.readUpTo - 1)]
    this.readUpTo = record.index
    const view = pytestViewOf(above) ?? this.view
    const isNewView = view !== this.view
    const isNear = record.index - (this.previous?.index ?? -Infinity) <= SAME_LOOP_RECORDS
    const previous = isNear && !above.some(beginsReportOfTest) ? this.previous : undefined
    this.view = view
    this.previous = undefined

    const leadIn = leadInOf(above)
    const ownWords = [record.text, ...framesAfter(record)].filter(speaksOfRemoval)
    const places = placesOf(regions)
    const isNewRun = this.terraform.read(above.map(({ text }) => text).reverse())
    const nearestWork = leadIn.find((text) => REMOVAL.test(text) || OTHER_WORK.test(text))
    const isImplied = previous !== undefined || places.length > 0 || this.terraform.isDestroying
    const isRemoval = nearestWork === undefined ? isImplied : REMOVAL.test(nearestWork)
    const traceback = removalInTraceback(record, above)
    if (!isRemoval && ownWords.length === 0 && !traceback?.isTeardown && !places.some(isPytests)) return undefined

    const announcements = leadIn.filter(speaksOfRemoval)
    const texts = [...ownWords, ...announcements]
    const command = previous?.operation ?? commandIn([...texts, ...places])
    const remaining = this.terraform.isDestroying || command?.endsWith(' destroy') ? this.terraform.remaining : []
    const isOfTerraform = remaining.length > 0
    const named = [remaining, traceback?.resources, namedIn(texts), previous?.resources, namedIn(places)]
    const removal: Removal = {
      resources: named.find((each) => each?.length) ?? [],
      operation: traceback?.operation ?? command,
      // One run of Terraform tries each resource, and gives an error for each.
      isRepeated: traceback?.isRepeated ?? (isOfTerraform && !isNewRun && /^\W*Error: /.test(record.text)),
      statedAttempts: traceback?.statedAttempts,
    }

    const name = removal.resources[0]?.name
    const isEcho = DISCOVERY_ECHO.test(record.text)
    const shape = shapeOf(name === undefined ? record.text : record.text.replaceAll(name, ''))
    const beginsAnError =
      !previous ||
      isNewView ||
      ['', shape].includes(previous.opening) ||
      name !== previous.resources[0]?.name ||
      announcements.some((text) => !/^\s/.test(text))
    const isFurtherObject = previous !== undefined && isOfSameCommand(record, regions[0]?.script ?? [])
    const isPoll = previous !== undefined && (isPollAfter(leadIn) ?? previous.isPoll)
    const isNewAttempt = isOfTerraform ? isNewRun : !isEcho && !isFurtherObject && !isPoll && beginsAnError
    const opening = isNewAttempt ? shape : isEcho ? '' : (previous?.opening ?? '')
    this.previous = { ...removal, index: record.index, opening, isPoll }
    const willRetry = WILL_RETRY.test(record.text) && !LAST_OF_SEVERAL.test(record.text)
    return rejectionOf(removal, { attempts: Number(isNewAttempt), view, willRetry })
  }

  private beginStep(step: Region | undefined): void {
    this.step = step
    this.terraform = new TerraformRun()
    this.view = ''
    this.readUpTo = (step?.start ?? 0) - 1
    this.previous = undefined
  }
}

/** The names of the regions that speak of removal, and the lines of a script that does nothing else. */
function placesOf(regions: readonly Region[]): string[] {
  const script = regions[0]?.script ?? []
  const commands = script.every((line) => REMOVAL.test(line) || ONLY_SHELL.test(line)) ? script : []
  return [...regions.map(({ name }) => name), ...commands].filter(speaksOfRemoval)
}

/** Undefined if the lines show neither a poll nor a removal. */
function isPollAfter(leadIn: readonly string[]): boolean | undefined {
  const nearest = leadIn.find((text) => POLL.test(text) || REMOVAL.test(text))
  // A pipe may hand what it gets on to a delete.
  return nearest === undefined ? undefined : POLL.test(nearest) && !/\bdelete /.test(nearest)
}

function isPytests(text: string): boolean {
  return PYTEST_TEARDOWN.test(text)
}

/** pytest heads a fixture's error with the name of a test, which is nothing that was to be removed. */
function namedIn(texts: readonly string[]): Removal['resources'] {
  return resourcesIn(texts.filter((text) => !isPytests(text)))
}

/** The lines that led up to an error, nearest first. A stack trace between does not count against how near they are. */
function leadInOf(above: readonly LogRecord[]): string[] {
  const texts: string[] = []
  let lines = 0
  for (const before of above.slice(0, NEARBY.records)) {
    if (lines >= NEARBY.lines) break
    // A trap only says what will run at the end.
    if (!/^\W*trap /.test(before.text)) texts.push(before.text.slice(0, 500))
    if (/\w/.test(before.text) && !(before.text.startsWith(' ') && isQuoted(before))) lines++
  }
  return texts
}

function framesAfter(record: LogRecord): string[] {
  return [...following(record, 20)].filter((each) => classify(each).kind === 'frame').map(({ text }) => text)
}
