import { format, resolveConfig } from 'prettier'
import ts from 'typescript'

const { NoTruncation, InTypeAlias } = ts.TypeFormatFlags

/**
 * One declaration file for a module's exports, with every type written out.
 * Those that `tsc` emits would refer to zod, which the package bundles and so does not install.
 */
export async function declarationsOf(entry) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile)
  const program = ts.createProgram([entry], ts.parseJsonConfigFileContent(config, ts.sys, '.').options)
  const checker = program.getTypeChecker()
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
  const source = exported.map((symbol) => declarationOf(symbol, checker)).join('\n\n')
  return format(source, { ...(await resolveConfig(entry)), parser: 'typescript' })
}

function declarationOf(exported, checker) {
  const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported
  const [node] = symbol.declarations
  const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker))
  return `${comment && `/** ${comment} */\n`}${codeOf(symbol, node, checker)}`
}

function codeOf(symbol, node, checker) {
  if (ts.isInterfaceDeclaration(node)) return node.getText()
  if (ts.isTypeAliasDeclaration(node)) {
    const type = checker.typeToString(checker.getDeclaredTypeOfSymbol(symbol), undefined, NoTruncation | InTypeAlias)
    return `export type ${symbol.name} = ${type}`
  }
  const parameters = node.parameters.map(
    ({ name, initializer, type }) => `${name.getText()}${initializer ? '?' : ''}: ${type.getText()}`,
  )
  return `export declare function ${symbol.name}(${parameters.join(', ')}): ${node.type.getText()}`
}
