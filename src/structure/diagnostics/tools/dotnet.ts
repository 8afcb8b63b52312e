import { file, LINE, pattern, type DiagnosticForm } from '../form.js'

// A parallel build numbers its nodes in front, and every build names the project behind.
const PLACE = String.raw`^\s*(?:\d+>)?${file(String.raw`\w+`)}\(${LINE}(?:,\d+){0,3}\) ?: `
const PROJECT = String.raw`(?: \[[^[\]]+proj(?:::[^[\]]+)?\])?$`

export const DOTNET: readonly DiagnosticForm[] = [
  {
    tool: 'dotnet-analyzers',
    kind: 'lint',
    keywords: [': error '],
    headline: pattern`${PLACE}error (?<message>(?:(?:CA|SA|IDE|RCS|S)\d+|WHITESPACE|IMPORTS|FINALNEWLINE|ENDOFLINE|CHARSET): .+?)${PROJECT}`,
  },
  {
    // C#, F#, Visual Basic, Razor and MSVC. MSBuild's and NuGet's own errors are not about the code.
    tool: 'msbuild',
    kind: 'compile',
    keywords: [': error ', ': fatal error ', ': warning C'],
    headline: pattern`${PLACE}(?:fatal )?(?<severity>error|warning) (?!MSB|NU|NETSDK)(?<message>[A-Z]+\d+: .+?)${PROJECT}`,
    strictness: { keywords: ['error C2220'], pattern: /error C2220: / },
  },
  {
    tool: 'msbuild',
    kind: 'compile',
    keywords: ['CSC : error '],
    headline: pattern`^\s*(?:\d+>)?CSC : error (?<message>CS\d+: .+?)${PROJECT}`,
  },
]
