import type { Rule } from '../rule.js'

export const documentation: readonly Rule[] = [
  {
    id: 'docs.broken-reference',
    cause: 'build.docs',
    strength: 'ordinary',
    keywords: [
      'Docusaurus found broken',
      'dead link(s) found',
      'Found dead link',
      'unresolved link to',
      'links to private item',
    ],
    patterns: [
      /\bFound dead link (?<link>\S{1,300}) in\b/,
      /\berror: unresolved link to `(?<link>[^`]{1,200})`/,
      /\bDocusaurus found broken (?:links|anchors)\b|\b[1-9]\d{0,8} dead link\(s\) found\b|\berror: public documentation for .{1,200} links to private item\b/,
    ],
    titles: ['The documentation links to `{link}`, which does not exist', 'The site has broken links'],
    meaning: 'The build checks its own links, and one leads to a page or an anchor that is not there.',
    advice: 'Correct the links listed; a page may have been moved or renamed.',
    examples: {
      match: [
        [
          '(!) Found dead link /guide/setup in file index.md',
          'The documentation links to `/guide/setup`, which does not exist',
        ],
        'Error: Docusaurus found broken links!',
      ],
      ignore: ['warning: unresolved link to `Cart`'],
    },
  },
  {
    id: 'check.links',
    cause: 'build.lint',
    strength: 'ordinary',
    keywords: ['dead link', 'broken link', 'HTML-Proofer found', 'is broken', '[✖] ', '[404] http', ') broken '],
    patterns: [
      /\[(?:✖|404)\] (?<link>https?:\/\/\S{1,300})/,
      /\) broken {1,9}(?<link>https?:\/\/\S{1,300})/,
      /\b(?:[Ll]ink|URL) (?<link>[^\s/.]{0,12}[/.]\S{1,300}) is broken\b/,
      /\b[1-9]\d{0,8} (?:dead link|broken link)(?:s|\(s\))? found\b|\b(?:[Ff]ound|Detected) (?:[1-9]\d{0,8} )?(?:dead|broken) links?\b|\bHTML-Proofer found [1-9]/,
    ],
    // A site's own build says these.
    unless: /\bFound dead link \S{1,300} in\b|\bDocusaurus found\b/,
    titles: ['The link `{link}` is broken', 'The documentation has broken links'],
    meaning: 'A link leads to a page or an anchor that is not there.',
    advice: 'Correct the links listed. Exclude a site that only turns link checkers away.',
    examples: {
      match: [
        'ERROR: 2 dead links found!',
        ['  [✖] https://example.com/gone → Status: 404', 'The link `https://example.com/gone` is broken'],
        '(index: line 4) broken    https://example.com/old - Anchor not found',
      ],
      ignore: ['0 broken links found'],
    },
  },
  {
    id: 'docs.strict',
    cause: 'build.docs',
    strength: 'ordinary',
    keywords: ['treated as error', 'in strict mode'],
    patterns: [
      /\bAborted with \d{1,6} (?:configuration )?warnings in strict mode\b|^Warning, treated as error:|\(with warnings treated as errors\)/,
    ],
    titles: ['The documentation build fails on warnings: `{line}`', 'The documentation build fails on warnings'],
    meaning: 'A strict setting, often on only in CI, fails the build on any warning.',
    advice: 'Fix the warnings that it printed, or stop treating them as errors.',
    adviceByTool: [[/strict mode/, 'Fix the warnings. `mkdocs build --strict` shows them locally.']],
    examples: {
      match: [
        [
          'Aborted with 2 warnings in strict mode!',
          'The documentation build fails on warnings: `Aborted with 2 warnings in strict mode!`',
        ],
        'build finished with problems, 3 warnings (with warnings treated as errors).',
      ],
      ignore: ['TypeScript runs in strict mode'],
    },
  },
  {
    id: 'docs.warning',
    cause: 'build.docs',
    strength: 'weak',
    keywords: ['.rst:', '.md:', 'docstring of', "Doc file '", "included in the 'nav'"],
    patterns: [
      /(?:\.rst:|\.md:|\bdocstring of [\w.]{1,200}:)\d{0,6}:? (?:WARNING|ERROR|CRITICAL): (?<message>.{1,160})/,
      /^WARNING {1,3}- {1,3}(?<message>(?:Doc file '|A reference to .{1,200} is included in the 'nav').{1,200})/,
    ],
    titles: ['`{message}`', 'The documentation has a fault'],
    meaning: 'The documentation builder objects to a page, which fails a strict build.',
    advice: 'Correct the page at the place given.',
    examples: {
      match: [
        ["docs/api.rst:12: WARNING: undefined label: 'setup'", "`undefined label: 'setup'`"],
        "WARNING -  Doc file 'index.md' contains a link 'gone.md', but the target is not found",
      ],
      ignore: ['reading sources... docs/api.rst'],
    },
  },
  {
    id: 'docs.build-failed',
    cause: 'build.docs',
    strength: 'ordinary',
    keywords: [
      'Sphinx error',
      'Extension error',
      'Theme error',
      'sphinx.errors.',
      'Liquid Exception',
      'Conversion error: Jekyll',
      'error building site',
      'Unable to build website',
      'MDX compilation failed',
      'Error reading page',
      'Config value',
      'could not document',
      'generating Javadoc',
      'Javadoc generation failed',
      'LaTeX Error',
      'Undefined control sequence',
      '`makedocs` encountered',
    ],
    patterns: [
      /^(?:Sphinx|Extension|Theme) error(?:[:!]| \()|\bsphinx\.errors\.\w{1,40}: |\bError reading page '|^ERROR {1,4}- {1,2}Config value\b/,
      /\bLiquid Exception: |\bConversion error: Jekyll|\b[Ee]rror building site\b|\bUnable to build website for locale\b|\bMDX compilation failed\b/,
      /\berror: could not document\b|\bError while generating Javadoc\b|\bJavadoc generation failed\b|^! (?:LaTeX Error: |Undefined control sequence)|`makedocs` encountered\b/,
    ],
    titles: ['The documentation does not build: `{line}`', 'The documentation does not build'],
    meaning: 'The site or documentation generator stopped on an error.',
    advice: "Build it locally with the generator's version and plugins that CI uses.",
    examples: {
      match: [
        [
          "  Liquid Exception: Unknown tag 'note' in about.md",
          "The documentation does not build: `Liquid Exception: Unknown tag 'note' in about.md`",
        ],
        'Error: error building site: render of "page" failed',
      ],
      ignore: ['The HTML pages are in build/html.'],
    },
  },
]
