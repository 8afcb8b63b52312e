import type { VersionForm } from '../form.js'
import { LOCAL, REQUIREMENTS } from '../version.js'

const NAME = String.raw`(?<name>[A-Za-z\d][\w.-]*)`
const VERSION = String.raw`(?<version>\d[\w.+!]*)`

/** pip, uv and Poetry. */
export const PYTHON: readonly VersionForm[] = [
  {
    kind: 'python',
    keywords: ['Successfully installed '],
    pattern: /^Successfully installed /,
    entries: new RegExp(String.raw` ${NAME}-${VERSION}(?= |$)`, 'g'),
    // RubyGems says the same of one gem at a time.
    unlessNext: /^(?:Successfully installed|Building native extensions|Parsing documentation|\d+ gems? installed)/,
    examples: {
      match: [
        ['Successfully installed PyYAML-6.0.2 typing_extensions-4.13.2', 'pyyaml 6.0.2', 'typing-extensions 4.13.2'],
      ],
      ignore: [
        'Successfully installed the hooks',
        'Successfully installed racc-1.7.1\nSuccessfully installed rake-13.0.6\n2 gems installed',
        'Successfully installed numpy-2.***.1',
      ],
    },
  },
  {
    kind: 'python',
    keywords: ['Requirement already satisfied: '],
    pattern: new RegExp(String.raw`^Requirement already satisfied: ${NAME}(?![\w.-]).* \(${VERSION}\)$`),
    examples: {
      match: [
        [
          'Requirement already satisfied: regex>=2020.1.8 in /usr/lib/python3.7/site-packages (from black==21.4b2) (2022.6.2)',
          'regex 2022.6.2',
        ],
      ],
      ignore: ['Requirement already satisfied: six in /usr/lib/python2.7/dist-packages (from mock==2.0.0)'],
    },
  },
  {
    kind: REQUIREMENTS,
    keywords: ['(from -r ', 'install -r '],
    pattern: /(?:\(from|\bpip3? install) -r (?:\.\/)?(?<version>\w[\w./-]*)(?: |$)/,
    spell: ({ version }) => ({ name: 'pip', version }),
    examples: {
      match: [
        ['Collecting marshmallow>=3 (from -r ci/deps.txt (line 1))', 'pip ci/deps.txt'],
        ['python -m pip install -r ./requirements.txt', 'pip requirements.txt'],
      ],
      ignore: ['pip install -r $FILE', 'ansible-galaxy install -r roles.yml'],
    },
  },
  {
    // pip keeps no wheel that it built from a folder.
    kind: 'python',
    keywords: ['pip-ephem-wheel-cache'],
    pattern: /^ *Stored in directory: .*pip-ephem-wheel-cache/,
    above: new RegExp(String.raw`^ *Created wheel for ${NAME}: `),
    spell: ({ name }) => ({ name, version: LOCAL }),
    examples: {
      match: [
        [
          '  Created wheel for shop: filename=shop-1.2-py3-none-any.whl size=6060\n  Stored in directory: /tmp/pip-ephem-wheel-cache-c4oai5s_/wheels/cf',
          'shop local',
        ],
      ],
      ignore: [
        '  Created wheel for docopt: filename=docopt-0.6.2-py3-none-any.whl size=13705\n  Stored in directory: /home/runner/.cache/pip/wheels/fc',
      ],
    },
  },
  {
    // A wheel that the job has built and now tests, or an editable install of the older kind.
    kind: 'python',
    keywords: ['Processing ./', 'Processing /', 'Processing d:\\', 'Running setup.py develop for '],
    pattern:
      /^Processing \S{0,300}[/\\](?<file>\w+)-\d[^\s/\\]*\.(?:whl|tar\.gz)$|^ +Running setup\.py develop for (?<name>\S+)$/,
    spell: ({ file, name = file }) => ({ name, version: LOCAL }),
    examples: {
      match: [
        ['Processing ./dist/shop_api-1.2-py3-none-any.whl', 'shop-api local'],
        ['  Running setup.py develop for shop', 'shop local'],
      ],
      ignore: ['Processing ./docs/index.rst'],
    },
  },
  {
    kind: 'python',
    keywords: ['Package  ', 'Package Version'],
    pattern: /^Package +Version(?: |$)/,
    below: new RegExp(String.raw`^${NAME} +${VERSION}(?: +(?<folder>\S*[/\\].*))? *$`),
    spell: ({ name, version, folder }) => ({ name, version: folder ? LOCAL : version }),
    examples: {
      match: [
        [
          'Package    Version Editable project location\n---------- ------- ---\nJinja2     3.1.6\nshop       1.2     /work/shop',
          'jinja2 3.1.6',
          'shop local',
        ],
      ],
      ignore: ['Package    Version Latest Type\n---------- ------- ------ -----\nJinja2     3.1.5   3.1.6  wheel'],
    },
  },
  {
    kind: 'python',
    keywords: [' packages in ', ' package in '],
    pattern: /^Installed \d+ packages? in /,
    // What it takes out is listed among what it puts in.
    below: new RegExp(String.raw`^ (?:- \S|[+~] ${NAME}==${VERSION}(?<from> \(from file:.*)?$)`),
    spell: ({ name, version, from }) => ({ name, version: from ? LOCAL : version }),
    examples: {
      match: [
        [
          'Installed 2 packages in 5ms\n - anyio==4.8.0\n + anyio==4.9.0\n + shop==1.0.6 (from file:///home/runner/work/shop/shop)',
          'anyio 4.9.0',
          'shop local',
        ],
      ],
      ignore: ['Would install 1 package\n + anyio==4.9.0'],
    },
  },
  {
    kind: 'python',
    keywords: ['-', '•'].flatMap((bullet) =>
      ['Installing', 'Updating', 'Downgrading'].map((verb) => `${bullet} ${verb} `),
    ),
    pattern: new RegExp(
      String.raw`^ +[-•] (?:Installing|Updating|Downgrading) ${NAME} \((?:\S+ -> )?${VERSION}\)(?::|$)`,
    ),
    examples: {
      match: [
        ['  • Installing filelock (3.7.1)', 'filelock 3.7.1'],
        ['  - Downgrading marshmallow (4.0.0 -> 3.26.1)', 'marshmallow 3.26.1'],
      ],
      ignore: ['  - Installing brick/math (0.14.0): Extracting archive', '  - Installing shop (1.2 /work/shop)'],
    },
  },
]
