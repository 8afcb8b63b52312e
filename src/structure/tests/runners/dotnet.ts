import type { Runner } from '../runner.js'

export const dotnetTest: Runner = {
  tool: 'dotnet test',
  keywords: ['failed ', '  x '],
  reports: [
    {
      heading: /^ *(?:Failed|X) +(?<name>\S.*?)(?: \[[<\d][^\]]*\])?$/,
      followedBy: /^ *Error Message:$/,
      until:
        /^ *(?:Failed|Passed|Skipped|[X√!]) +\S.*\]$|^(?:Failed|Passed|Skipped)(?:! | {2,})|^(?:Test Run |Total tests|Results File|\[xUnit\.net )/,
      trimmedTo: /^\s+at \S/,
      key: [/^ *Error Message:(?<message>)$/],
      captured: /^ *Standard (?:Output|Error) Messages:$/,
    },
    // Microsoft.Testing.Platform
    { heading: /^failed (?<name>\S.*) \(\d[\dms ]{0,30}\)$/, indented: true },
  ],
  listings: [/^ {2}(?:Passed|Skipped) \S.*\]$/, /^\[xUnit\.net [\d:.]+\] +\S.* \[(?:FAIL|SKIP)\]$/],
}

export const xunit: Runner = {
  tool: 'xunit',
  keywords: [' [fail]'],
  reports: [{ heading: /^ {3,4}(?<name>[\w+]+\.\S.*) \[FAIL\]$/, indented: true, captured: /^ +Output:$/ }],
}

export const nunit: Runner = {
  tool: 'nunit',
  keywords: [') failed : ', ') error : ', ') test failure : ', ') test error : ', ') setup error : '],
  reports: [
    {
      heading: /^\d+\) (?:Failed|(?:Test |SetUp )?Error|Test Failure) : (?<name>.+)/,
      until: /^(?:Run Settings|Test Run Summary|Tests Not Run)/,
      trimmedTo: /^\s*at \S/,
    },
  ],
}

export const pester: Runner = {
  tool: 'pester',
  keywords: ['[-] '],
  reports: [
    {
      heading: /^ *\[-\] (?<name>.+?) [\d.]+m?s(?: \([\d.ms|]+\))?$/,
      until: /^ *(?:\[[-+!?]\] |Describing |Context |Tests completed|Running tests from)/,
      trimmedTo: /^\s*at .*\d/,
    },
  ],
  listings: [/^ *\[[+!?]\] .+ [\d.]+m?s(?: \([\d.ms|]+\))?$/],
}
