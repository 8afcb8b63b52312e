import { excerptOf } from '../../records/excerpt.js'
import { following, preceding, type LogRecord } from '../../records/record.js'
import type { FailureReport } from '../failure.js'
import { PATH } from '../frames.js'
import type { Format } from '../reader.js'

const RESULT = /^(?<name>\S.*?)(?<!\.)\.{3,}(?:\(no files to check\))?(?<result>Passed|Failed|Skipped)$/
const EPILOGUE = 'pre-commit hook(s) made changes'
const MODIFIED = '- files were modified by this hook'
const NAMES_A_FILE = new RegExp(String.raw`^(?:reformatted|Fixing|Rewriting|Formatted|Sorting) (${PATH})$`)
const DIFF = /^diff --git a\/\S+ b\/(\S+)$/

/** pre-commit and prek, which print each hook's result above its output. Each hook is a stage. */
export const hooks: Format = {
  keywords: ['...Passed', '...Failed', ')Skipped', EPILOGUE],
  open: (outline) => ({
    read: (record) => {
      const { name, result } = RESULT.exec(record.text)?.groups ?? {}
      if (record.text.startsWith(EPILOGUE)) outline.end('stage', record.previous() ?? record)
      if (name === undefined) return
      const stage = outline.begin('stage', name, record)
      stage.isIndependent = true
      // Nothing ends the last hook's output, so one that passed must not take in what the step prints next.
      if (result === 'Failed') outline.conclude(stage, 'failed')
      else outline.end('stage', record, 'passed')
      if (result === 'Failed') for (const change of changesOf(name, record)) outline.addFailure(change, record)
    },
  }),
}

/** The files that a hook changed: those that it names or, if no other hook changed any, those of the closing diff. */
function changesOf(hook: string, result: LogRecord): FailureReport[] {
  const below = [...following(result)]
  const end = below.findIndex(({ text, marker }) => RESULT.test(text) || text.startsWith(EPILOGUE) || marker !== '')
  const output = below.slice(0, end < 0 ? undefined : end)
  const modified = output.find(({ text }) => text === MODIFIED)
  if (!modified) return []

  const named = output.flatMap(({ text }) => NAMES_A_FILE.exec(text)?.[1] ?? [])
  const isAlone = [...preceding(result), ...below].filter(({ text }) => text === MODIFIED).length === 1
  const paths = named.length > 0 || !isAlone ? named : below.flatMap(({ text }) => DIFF.exec(text)?.[1] ?? [])
  const key = output.find(({ text }) => NAMES_A_FILE.test(text)) ?? modified
  const isOfFormat = output.some(({ text }) => text.includes('reformatted'))
  return paths.map((path) => ({
    ...{ kind: 'lint', tool: 'pre-commit', name: '', locations: [{ path, line: 1 }] },
    message: `${hook} would ${isOfFormat ? 'reformat' : 'change'} ${path}`,
    rewrite: { by: hook, verb: isOfFormat ? 'reformat' : 'change' },
    ...{
      excerpt: excerptOf(
        key,
        result,
        output.findLast(({ text }) => text !== ''),
      ),
      start: result.index,
      end: key.index,
    },
  }))
}
