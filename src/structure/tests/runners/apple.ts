import { firstCapture, type Runner } from '../runner.js'

/** `-[Module.Class method]` becomes `Class.method`, as Linux and Xcode's summary have it. */
function dotted(name: string): string {
  return name.replace(/^-\[(?:\w+\.)?(\S+) (.+)\]$/, '$1.$2').replace(/\(\)$/, '')
}

export const xctest: Runner = {
  tool: 'xctest',
  keywords: ["test case '", ': error: ', 'failing tests:'],
  outputs: [{ heading: /^Test [Cc]ase '(?<name>.+)' started/ }],
  passed: /^Test [Cc]ase '(?<name>.+?)' (?:passed|skipped) /,
  failed: /^Test [Cc]ase '(?<name>.+?)' failed /,
  normalise: dotted,
  reports: [
    {
      heading: /^(?<path>[^:]+):(?<line>\d+): error: (?<name>-\[.+?\]|\w+\.\S+) : (?<message>.*)/,
      until: /^Test (?:[Cc]ase|Suite) '|^$/,
    },
    { heading: /^Test [Cc]ase '(?<name>.+?)' failed / },
  ],
  summaries: [{ heading: /^Failing tests:$/, indented: true, entry: /^\s+(?<name>-\[.+\]|\w+\.\w+(?:\.\w+)?\(\))$/ }],
  listings: [/^Test [Cc]ase '/],
}

/** Also xcbeautify. */
export const xcpretty: Runner = {
  tool: 'xctest',
  keywords: ['✗ ', '✖ ', '```'],
  reports: [
    { heading: /^ {4}[✗✖] (?<name>\w+), (?<message>.+)/ },
    // The closing report has no word to be found by until the fence around its source lines.
    {
      heading: /^ {2}```$/,
      precededBy: /^ {2}\S.*\.(?:swift|mm?):\d+$/,
      lead: /^ {2}\S.*\.(?:swift|mm?):\d+$|^ {2}\w+, |^\w+(?:\.\w+)?$/,
      through: /^ {2}```$/,
      name: ({ lead }) => firstCapture(lead, /^(\w+), /),
      key: [/^ {2}\w+, (?<message>.+)/],
    },
  ],
}

export const swiftTesting: Runner = {
  tool: 'swift-testing',
  keywords: [' recorded an issue'],
  reports: [
    {
      heading:
        /^\S{1,2} +Test (?<name>.+?) recorded an issue(?: with .*?)? at (?<path>\S+?):(?<line>\d+):\d+: (?<message>.+)/,
      including: /^[↳±] /,
    },
  ],
  listings: [/^[◇✔✘] (?:Test|Suite) .* (?:started\.$|(?:passed|failed) after )/],
}
