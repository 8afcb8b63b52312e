import type { VersionForm } from '../form.js'

const NAME = String.raw`(?<name>(?:@[\w.-]+\/)?\w[\w.-]*)`
const VERSION = String.raw`(?<version>\d+\.\d+\.\d+(?:-[\w.-]+)?)`

/** npm, pnpm and Yarn. A package of the workspace is printed with its folder, and so is not read. */
export const JAVASCRIPT: readonly VersionForm[] = [
  {
    // `npm ls`, `yarn list` and `yarn add`.
    kind: 'npm',
    keywords: ['├─', '└─', '+-- ', '`-- '],
    pattern: new RegExp(String.raw`^[│| ]*(?:[├└]─[─┬]?|[+${'`'}]--) ${NAME}@${VERSION}(?: deduped| overridden)?$`),
    examples: {
      match: [
        [
          '├── @sindresorhus/is@4.6.0\n├─┬ debug@4.4.3\n│ └── ms@2.1.3 deduped',
          '@sindresorhus/is 4.6.0',
          'debug 4.4.3',
          'ms 2.1.3',
        ],
        ['+-- debug@4.4.3\n`-- ms@2.1.3', 'debug 4.4.3', 'ms 2.1.3'],
        ['└─ ms@2.1.3', 'ms 2.1.3'],
      ],
      ignore: ['│  └─ ms@^2.1.3', '├── api@1.0.0 -> ./packages/api', 'shop@1.0.0 /home/runner/work/shop/shop'],
    },
  },
  {
    // npm with `--loglevel http`.
    kind: 'npm',
    keywords: ['.tgz '],
    pattern: new RegExp(String.raw`^npm http (?:fetch GET 200|cache) \S*?\/${NAME}\/-\/[\w.-]*?-${VERSION}\.tgz `),
    examples: {
      match: [
        [
          'npm http fetch GET 200 https://npm.example.com/@sindresorhus/is/-/is-4.6.0.tgz 98ms (cache miss)',
          '@sindresorhus/is 4.6.0',
        ],
      ],
      ignore: ['npm http fetch GET 404 https://npm.example.com/ms/-/ms-2.1.3.tgz 98ms'],
    },
  },
  {
    // pnpm, which lists direct dependencies.
    kind: 'npm',
    keywords: ['dependencies:'],
    pattern: /^(?:d|devD|optionalD)ependencies:$/,
    below: new RegExp(String.raw`^(?:[+↑↓] ${NAME} (?:\S+ → )?${VERSION}(?: \(.*| deprecated)?$|[+-] \S)`),
    examples: {
      match: [
        [
          'devDependencies:\n+ @biomejs/biome 1.9.0\n+ @shop/config 0.0.1 <- packages/config\n+ pnpm 9.6.0 (10.8.1 is available)',
          '@biomejs/biome 1.9.0',
          'pnpm 9.6.0',
        ],
        ['dependencies:\n↓ ms 2.1.3 → 2.1.2', 'ms 2.1.2'],
      ],
      ignore: ['dependencies:\n- ms 2.1.3', '+ sleep 1.5.0'],
    },
  },
  {
    // Yarn 2 and later.
    kind: 'npm',
    keywords: ['YN0085: ', 'YN0013: ', 'YN0007: '],
    pattern: /\bYN00(?:85: (?:│ )?\+|(?:13|07):) /,
    entries: new RegExp(String.raw` ${NAME}@npm:${VERSION}(?=[, ]|$)`, 'g'),
    examples: {
      match: [
        [
          '➤ YN0085: │ + @sindresorhus/is@npm:4.6.0, debug@npm:4.4.3, and 24 more.',
          '@sindresorhus/is 4.6.0',
          'debug 4.4.3',
        ],
        [
          "➤ YN0013: │ yargs@npm:17.7.2 can't be found in the cache and will be fetched from the remote registry",
          'yargs 17.7.2',
        ],
        ['➤ YN0007: │ electron@npm:33.2.1 must be built because it never has been before', 'electron 33.2.1'],
      ],
      ignore: ['➤ YN0085: │ - debug@npm:4.4.0, and 94 more.', '➤ YN0007: │ shop@workspace:. must be built'],
    },
  },
]
