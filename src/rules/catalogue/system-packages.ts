import type { Rule } from '../rule.js'

export const systemPackages: readonly Rule[] = [
  {
    id: 'dependency.system-package',
    cause: 'dependency.resolution',
    strength: 'ordinary',
    keywords: [
      'Unable to locate package',
      'no installation candidate',
      "E: Version '",
      'have unmet dependencies',
      'held broken packages',
      'unable to select packages',
      'unsatisfiable constraints',
      '(no such package)',
      'Unable to find a match',
      'No available formula',
      'target not found',
      'a Release file',
      'E: Failed to fetch',
      'NO_PUBKEY',
      'nothing provides',
      'No match for argument',
    ],
    patterns: [
      /\b(?:Unable to locate package|Error: Unable to find a match:|error: target not found:|nothing provides(?: requested)?|No match for argument:) (?<name>\S{1,200})/,
      /\bPackage '(?<name>[^']{1,200})' has no installation candidate/,
      /\bE: Version '[^']{1,100}' for '(?<name>[^']{1,200})' was not found/,
      /\bNo available formula (?:or cask )?with the name "(?<name>[^"]{1,200})"/,
      /^ *(?<name>[\w.+-]{1,200}) \(no such package\)/,
      /\bpackages have unmet dependencies\b|\bheld broken packages\b|\bERROR: (?:unable to select packages|unsatisfiable constraints)/,
      /\bE: The repository .{1,300} (?:does not have|no longer has) a Release file|\bE: Failed to fetch \S{1,400} +404\b|\bnot available: NO_PUBKEY\b/,
    ],
    titles: ['The system package `{name}` cannot be installed', 'A system package cannot be installed'],
    meaning: 'No configured source offers it in a version that fits.',
    advice:
      "Refresh the package index first, and check that the package and its repository exist for the image's release.",
    adviceByTool: [
      [
        /^E: /,
        "Run `apt-get update` first, and check that the package and its repository exist for the image's release.",
      ],
    ],
    examples: {
      match: [
        'E: Unable to locate package libwidget-dev',
        'E: Failed to fetch http://mirror.example.com/pool/w/widget.deb  404  Not Found',
        '  widget-dev (no such package):',
        ['nothing provides requested libwidget', 'The system package `libwidget` cannot be installed'],
      ],
      ignore: ['Selecting previously unselected package jq.'],
    },
  },
  {
    id: 'dependency.image-not-found',
    cause: 'dependency.resolution',
    strength: 'decisive',
    keywords: [
      'manifest unknown',
      'manifest for ',
      'failed to resolve source metadata',
      'failed to resolve reference',
      'no match for platform',
      'repository does not exist',
    ],
    patterns: [
      /\bmanifest for (?<name>\S{1,300}) not found/,
      /\bfailed to resolve (?:source metadata for|reference) "?(?<name>[^\s"]{1,300})"?: \S{1,300} not found$/,
      /\bpull access denied for (?<name>[^\s,]{1,300}), repository does not exist/,
      /: manifest unknown\b|\bno matching manifest for \w|\bno match for platform in manifest\b/,
    ],
    titles: ['The image `{name}` is not in the registry', 'An image is not in the registry'],
    meaning: 'The registry has no image of that name, tag and platform, or hides it from this client.',
    advice: "Check the name and tag, that it was pushed for the runner's platform, and log in first if it is private.",
    examples: {
      match: [
        [
          'Error response from daemon: manifest for acme/api:9 not found: manifest unknown',
          'The image `acme/api:9` is not in the registry',
        ],
        'no matching manifest for linux/arm64/v8 in the manifest list entries',
      ],
      ignore: ['Writing manifest for acme/api:9'],
    },
  },
  {
    id: 'dependency.infrastructure',
    cause: 'dependency.resolution',
    strength: 'decisive',
    keywords: [
      'available provider packages',
      'Inconsistent dependency lock',
      'missing in charts/',
      'no chart version found',
      'not found in ',
      'no repository definition for',
      'Unable to resolve action',
    ],
    patterns: [
      /\bFailed to query available provider packages\b|\bInconsistent dependency lock file\b/,
      /\bchart "(?<name>[^"]{1,200})" (?:version|matching) \S{0,60} not found in \w/,
      /\bfound in Chart\.yaml, but missing in charts\/|\bno chart version found for\b|\bno repository definition for\b/,
      /\bUnable to resolve action `?(?<name>[\w./@-]{0,200}\w)/,
    ],
    titles: ['`{name}` cannot be found', 'A provider, chart or action cannot be found'],
    meaning: 'No configured source offers it in a version that fits.',
    advice: 'Check the name and version, and that its source is listed.',
    adviceByTool: [
      [/\bprovider\b|\bmodule\b/, 'Check the name and version, and run `init` with `-upgrade`.'],
      [/\bchart\b/i, 'Check the name and version, and run `helm dependency update`.'],
    ],
    examples: {
      match: [
        '│ Error: Failed to query available provider packages',
        ['Unable to resolve action `acme/setup@v9`, unable to find version `v9`', '`acme/setup@v9` cannot be found'],
      ],
      ignore: ['key not found in cache'],
    },
  },
]
