import { remembered, type LogRecord } from '../../records/record.js'
import { PatternSet } from '../../structure/pattern-set.js'

// A wrapper passes on the failure of what it ran, and adds nothing on why.
const EXIT_NOTICES = [
  /^Process completed with exit code|^The process '.*' failed with exit code|^Docker (?:build|run) failed with exit code/,
  /^The command .*(?:exited with|failed and exited with) [1-9]|^" exited with [1-9]|^Done\. Your build exited with [1-9]/,
  /^ERROR: (?:Job failed: (?:exit |command terminated)|script returned exit code)|^Finished: (?:FAILURE|UNSTABLE)|^Build step '.*' marked build as/,
  /^task \S+ has failed: "step-|\bcontainer step-\S+ has failed|^Tasks Completed: \d+ \(Failed: [1-9]/,
  /Some steps failed:$|Reporting job state 'failed'|\bStep \S+ failed after \d|wrapped (?:process failed|command): exit status/,
  /^(?:\S*make(?:\.exe)?(?:\[\d+\])?: \*\*\* \[|\S+:\d+: recipe for target .* failed|ninja: build stopped)/,
  /^npm (?:ERR!|error) (?:code (?:ELIFECYCLE|\d+)$|errno \d|Exit status|Test failed|Failed at the|Lifecycle script|command failed)/,
  /^\s*(?:error Command failed with exit code|ELIFECYCLE |ERROR: "\S+" exited with|error: script "\S+" exited with)/,
  /^(?:\[\w+\] )?BUILD FAIL(?:ED|URE)\b|^FAILURE: Build (?:failed|completed with)|^Build FAILED\.|^\*\* \w[\w ]* FAILED \*\*/,
  /^error: (?:[Cc]ould not compile|aborting due to|build failed|test failed, to rerun|Recipe `.*` failed|process didn't exit successfully)/,
  /^rake aborted!$|^Aborted due to warnings\.|^Execution halted$|^-- Configuring incomplete, errors occurred|^The command ".*" failed(?:\. Retrying| \d times)/,
  /^(?:ERROR: )?(?:failed to (?:build|solve): |buildx failed with: ERROR: )*process ".*" did not complete successfully/,
  /^The command '.*' returned a non-zero code|^(?:\W+ )?(?:Error: )?The command exited with status|^\S+ exited with code [1-9]\d*$/,
  /^(?:Error: )?exit (?:status|code):? [1-9]\d*$|^\+ exit [1-9]|^FAIL$|^FAIL\t\S+\s+[\d.]+s$|^command terminated with exit code/,
  /^ERROR: InvocationError|^ERROR: +\S+: commands failed|^ *\S+: (?:FAIL code|exit) [1-9]|evaluation failed :\(/,
]

const FILLER = [
  /^[^\p{L}\p{N}]*$|^travis_(?:time|fold):|^section_(?:start|end):|^\[Pipeline\] |^(?:real|user|sys)\t/u,
  /^Done\. Your build exited|^The command .* exited with 0|^Your build has been stopped|^Cleaning up (?:orphan|project|file)|^Terminate orphan/,
  /^\S*make(?:\[\d+\])?: (?:Leaving directory|\*\*\* Waiting for unfinished|Target .* not remade)/,
  /^npm (?:ERR!|error)(?: *$| +(?:[\w@/.-]+@\S+ \S+: `|This is (?:probably not|most likely)|A complete log|\S+debug(?:-\d)?\.log|path |command |workspace |location |in workspace|at location|argv |node v|npm +v|Linux |Darwin ))/,
  /^npm ERR! +(?:Make sure you have|If you do,|not with npm itself|Tell the author|You can get|npm (?:bugs|owner)|Or if that|There is likely|Please include)/,
  /^npm WARN|^info Visit https:\/\/yarnpkg|^warning: build failed, waiting|^To learn more, run the command again|^For more information about this error/,
  /^\[(?:ERROR|INFO)\](?: *$| -+$| (?:-> )?\[Help \d\]| To see the full stack| Re-run Maven| For more information about| After correcting| +mvn <| Total time| Finished at| Final Memory)/,
  /^\* (?:Try:|Get more help)|^(?:> )?(?:Run with --|Get more help at)|^\d+ actionable tasks?:|^Deprecated Gradle features|^You can use '--warning-mode/,
  /^(?:Archiving artifacts|Recording test results|Sending e-mails to: )|^ERROR: Step .* failed: (?:no workspace|No test report files)/,
  /^Node\.js v\d+|^\(See full trace by running|^note: [Rr]un with `RUST_BACKTRACE/,
]

// These count or announce errors that were spelt out before them.
const TALLIES = [
  /^[\W\s]{0,8}(?:(?:error|fatal|failure)\W{1,3} ?)?(?:\w+ ){0,3}\d+ (?:\w+ )?(?:problem|error|violation|issue|offen[sc]e|failure)s?\b[^:]{0,60}$/,
  /^[\W\s]{0,8}(?:(?:error|fatal|failure|result)\W{1,3} ?)?(?:the |some |one or more )?(?:[\w-]+ ){0,3}(?:has |have )?fail(?:ed|ures?)?[.! *]*$/,
  /\b\d+ (?:tests?|specs?|examples?|suites?|runs?|assertions?|passed)\b.{0,60}\b\d+ (?:fail|error)|\b\d+ (?:failed|failures?)\b.{0,60}\b\d+ (?:passed|total)/,
  /^\W{0,8}(?:(?:the )?build failed\b|(?:error: )?one or more errors occurred|(?:some|\d+) (?:\w+ ){1,3}failed\b[^:]*$)|\bthere (?:are|were) (?:test failures|failing tests)/,
  /^(?:.{0,60}: )?\W{0,3}(?:\w+ ){0,2}(?:exited|failed) with (?:exit |return )?(?:code|status):? \d+\W*$/,
]

// What a program prints on its way out, whether or not it failed.
const FAREWELL =
  /^(?:\[[\d:]+\] |\W{1,3} )?(?:Wrote|Saved|Finished|Done|Cleaned up|Cleaning up|Elapsed|Total time|Time:|Duration|Execution Time|See (?:also|the|https?:|'|")|For (?:more|details|help)|To (?:see|list|learn|debug|get|view|rerun)|(?:Re-?run|Run|Use|Try) .{0,40}(?:--|help)|Learn more|[Hh]int:)/

const ANY_EXIT_NOTICE = new PatternSet(EXIT_NOTICES)
const ANY_TALLY = new PatternSet(TALLIES.map((pattern) => new RegExp(pattern, 'i')))
const MAY_BE_TALLY = /fail|error|problem|violation|issue|offen|exited/i
const ANY_BOILERPLATE = new PatternSet([...FILLER, ...EXIT_NOTICES])

/** Whether a record says only that something exited badly. */
export function isExitNotice({ text }: LogRecord): boolean {
  return ANY_EXIT_NOTICE.test(text)
}

/** Whether a record is what a wrapper prints after any failure, whatever the cause. */
export const isBoilerplate = remembered(({ marker, text }) => marker === 'endgroup' || ANY_BOILERPLATE.test(text))

export const isTally = remembered(({ text }) => text.length < 300 && MAY_BE_TALLY.test(text) && ANY_TALLY.test(text))

export function isFarewell({ text }: LogRecord): boolean {
  return FAREWELL.test(text)
}
