import { readdirSync, readFileSync } from 'node:fs'
import typescript from 'typescript'

const SOURCES = new URL('../../src/', import.meta.url)

/**
 * Every pattern in some folders of src/: those written as literals, and those put together on import.
 * Nothing may have imported the folders before.
 */
export async function patternsIn(folders: readonly string[]): Promise<RegExp[]> {
  const files = folders.flatMap((folder) =>
    readdirSync(new URL(folder, SOURCES), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => `${folder}/${name}`),
  )
  const patterns = [...files.flatMap(literalsIn), ...(await builtOnImport(files))]
  return [...new Map(patterns.map((pattern) => [String(pattern), pattern])).values()]
}

function literalsIn(file: string): RegExp[] {
  const literals: RegExp[] = []
  const visit = (node: typescript.Node): void => {
    if (typescript.isRegularExpressionLiteral(node)) {
      const end = node.text.lastIndexOf('/')
      literals.push(new RegExp(node.text.slice(1, end), node.text.slice(end + 1)))
    }
    typescript.forEachChild(node, visit)
  }
  visit(typescript.createSourceFile(file, readFileSync(new URL(file, SOURCES), 'utf8'), typescript.ScriptTarget.Latest))
  return literals
}

async function builtOnImport(files: readonly string[]): Promise<RegExp[]> {
  const built: RegExp[] = []
  const Original = RegExp
  globalThis.RegExp = new Proxy(Original, {
    construct: (_, [source, flags]) => {
      const pattern = new Original(source, flags)
      built.push(pattern)
      return pattern
    },
  })
  try {
    for (const file of files) await import(`../../src/${file}`)
  } finally {
    globalThis.RegExp = Original
  }
  return built
}
