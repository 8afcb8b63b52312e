import { NUMBERED, type Runner } from '../runner.js'

export const hspec: Runner = {
  tool: 'hspec',
  keywords: NUMBERED,
  reports: [
    {
      heading: /^ {2}\d+\) (?<name>.+)/,
      precededBy: /^ {2}\S+\.l?hs:\d+(?::\d+)?:$/,
      lead: /^ {2}\S+\.l?hs:\d+/,
      indented: true,
    },
  ],
}

export const tasty: Runner = {
  tool: 'tasty',
  keywords: [': fail', '  fail'],
  reports: [
    {
      heading: /^ {2,}(?<name>\S.*?): +FAIL(?: \([\d.]+s\))?$/,
      indented: true,
      name: ({ name, body }) => (body.some((line) => /\.l?hs:\d+|^Use -|^\*\*\* Failed/.test(line)) ? name : undefined),
      key: [/\.l?hs:\d+:(?<message>)$/],
    },
  ],
}
