import { CST, parse } from 'yaml'

const SIMPLE = /^"([^"\\]*)",?$|^([\w./-][^#'"]*?),?$/
const STYLES = [
  [/^"/, 'double-quoted-scalar'],
  [/^'/, 'single-quoted-scalar'],
  [/^[\w./(<][^#]*$/, 'scalar'],
] as const

/** The value of a string or a number of JSON or YAML, however it is quoted or folded. */
export function scalarOf(lines: readonly string[]): string | undefined {
  const [inline] = lines
  if (inline === undefined) return undefined
  const simple = lines.length === 1 ? SIMPLE.exec(inline) : null
  if (simple) return simple[2] === 'null' ? undefined : (simple[1] ?? simple[2])
  const value = valueOf(lines.join('\n'))
  return typeof value === 'string' ? value : inline
}

/** Undefined if it is not valid YAML. */
export function valueOf(printed: string): unknown {
  const source = printed.replace(/(?<=["}]),$/, '')
  const type = STYLES.find(([start]) => start.test(source))?.[1]
  try {
    // Most messages are folded, and setting up a whole document for each takes far longer.
    if (type) return CST.resolveAsScalar({ type, source, offset: 0, indent: 0 }).value
    return parse(source, { schema: 'failsafe', logLevel: 'error' })
  } catch {
    return undefined
  }
}
