import type { VersionForm } from '../form.js'

/** A form for a line that gives one tool's version. */
function tool(name: string, form: Omit<VersionForm, 'kind' | 'spell'>): VersionForm {
  return { ...form, kind: 'tool', spell: ({ version }) => ({ name, version }) }
}

/** Languages and build tools. The forms for one tool must spell its version alike. */
export const TOOLS: readonly VersionForm[] = [
  tool('python', {
    keywords: ['up CPython (', 'Using CPython ', ' -- Python '],
    pattern:
      /^(?:Successfully set ?up CPython \(|Using CPython |platform \w+ -- Python )(?<version>\d+\.\d+\.\d+)(?:[), ]|$)/,
    examples: {
      match: [
        ['Successfully set up CPython (3.9.22)', 'python 3.9.22'],
        ['Using CPython 3.10.16 interpreter at: /opt/hostedtoolcache/Python/3.10.16/x64/bin/python3', 'python 3.10.16'],
        ['platform linux -- Python 3.13.13, pytest-9.0.3, pluggy-1.6.0', 'python 3.13.13'],
      ],
      ignore: ['Successfully set up CPython (3.1***.2)'],
    },
  }),
  {
    kind: 'tool',
    keywords: ['Environment details'],
    pattern: /^Environment details$/,
    below: /^(?<name>node|npm|yarn): v?(?<version>\d+\.\d+\.\d+)$/,
    examples: {
      match: [
        ['##[group]Environment details\nnode: v18.20.7\nnpm: 10.8.2\nyarn: 1.***.***', 'node 18.20.7', 'npm 10.8.2'],
      ],
      // The last line of a crash, which may be of the Node.js that runs actions.
      ignore: ['Node.js v20.19.0'],
    },
  },
  tool('pnpm', {
    keywords: [' using pnpm v'],
    pattern: /^Done in .{1,20} using pnpm v(?<version>\d+\.\d+\.\d+)$/,
    examples: { match: [['Done in 1.6s using pnpm v11.0.4', 'pnpm 11.0.4']], ignore: ['Try using pnpm v9.0.0'] },
  }),
  tool('deno', {
    keywords: ['Cached Deno to '],
    pattern: /^Cached Deno to .*[/\\]deno[/\\](?<version>\d+\.\d+\.\d+)[/\\]/,
    examples: {
      match: [['Cached Deno to /opt/hostedtoolcache/deno/2.1.11/x64.', 'deno 2.1.11']],
      ignore: ['Cached Deno to /opt/hostedtoolcache/deno/0.0.0-5a1b2c3/x64.'],
    },
  }),
  tool('go', {
    keywords: ['go version go'],
    pattern: /^go version go(?<version>\d[\w.]*) \w+\/\w+$/,
    examples: { match: [['go version go1.24.2 windows/amd64', 'go 1.24.2']], ignore: ['Setup go version spec 1.23'] },
  }),
  tool('rustc', {
    keywords: ['rustc 1.'],
    pattern: /(?:^| (?:installed|updated|unchanged) - )rustc (?<version>1\.\d+\.\d+(?:-[\w.]+)?) \(/,
    examples: {
      match: [
        ['rustc 1.95.0 (59807616e 2026-04-14)', 'rustc 1.95.0'],
        [
          '  stable-x86_64-unknown-linux-gnu updated - rustc 1.95.0 (59807616e 2026-04-14) (from rustc 1.94.1 (e408947bf 2026-03-25))',
          'rustc 1.95.0',
        ],
      ],
      ignore: ['error: rustc 1.75.0 is not supported by the following package:'],
    },
  }),
  tool('java', {
    keywords: ['Java configuration:'],
    pattern: /^Java configuration:$/,
    below: /^ +Version: (?<version>\d[\w.+-]*)$/,
    examples: {
      match: [['Java configuration:\n  Distribution: zulu\n  Version: 8.0.382+5', 'java 8.0.382+5']],
      ignore: ['Checking the Java configuration:\n  Version: 2'],
    },
  }),
  tool('maven', {
    keywords: ['Apache Maven '],
    pattern: /^Apache Maven (?<version>\d[\w.-]*)(?: \(|$)/,
    examples: {
      match: [['Apache Maven 3.8.6 (84538c9988a25aec085021c365c560670ad80f63)', 'maven 3.8.6']],
      ignore: ['[INFO] Building Apache Maven 4.0.0'],
    },
  }),
  tool('gradle', {
    keywords: ['Welcome to Gradle '],
    pattern: /^Welcome to Gradle (?<version>\d[\w.-]*)!$/,
    examples: { match: [['Welcome to Gradle 7.4.2!', 'gradle 7.4.2']], ignore: ['Welcome to Gradle Enterprise!'] },
  }),
  tool('ruby', {
    keywords: [' revision '],
    pattern: /^ruby (?<version>\d+\.\d+\.\d+)\w* \([\d-]+ revision /,
    examples: {
      match: [['ruby 2.5.3p105 (2018-10-18 revision 65156) [x86_64-linux]', 'ruby 2.5.3']],
      ignore: ['Your ruby 2.5.3 is at revision 65156'],
    },
  }),
  tool('dotnet', {
    keywords: ['dotnet-install: Installed version is'],
    pattern: /^dotnet-install: Installed version is (?<version>\d[\w.-]*)$/,
    examples: {
      match: [['dotnet-install: Installed version is 10.0.3', 'dotnet 10.0.3']],
      ignore: ['dotnet-install: Installed version is 10.***.3'],
    },
  }),
  tool('golangci-lint', {
    keywords: ['Installing golangci-lint '],
    pattern: /^Installing golangci-lint (?:binary )?v(?<version>\d+\.\d+\.\d+)\.\.\.$/,
    examples: {
      match: [['Installing golangci-lint binary v2.1.1...', 'golangci-lint 2.1.1']],
      ignore: ['Installing golangci-lint binary latest...'],
    },
  }),
]
