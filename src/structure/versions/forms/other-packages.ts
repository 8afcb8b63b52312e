import type { VersionForm } from '../form.js'

const GEM =
  /^(?:Fetching|Installing|Using) (?<name>[\w.-]+) (?<version>\d[\w.]*)(?: \([^()]*\))*(?: with native extensions)?$/
const GEMS = 'Using rake 13.0.6\nUsing shop 1.2.0 from source at `.`\nInstalling racc 1.7.1 with native extensions'

/** cargo, Go, Maven, Gradle, Bundler and apt. */
export const OTHER_PACKAGES: readonly VersionForm[] = [
  {
    kind: 'cargo',
    keywords: ['  Downloaded ', '  Compiling ', '  Checking '],
    pattern: /^ *(?:Downloaded|Compiling|Checking) (?<name>[\w-]+) v(?<version>\d+\.\d+\.\d+[\w.+-]*)$/,
    examples: {
      match: [
        ['  Downloaded url v2.5.4\n   Compiling shlex v1.3.0\n    Checking url v2.5.4', 'url 2.5.4', 'shlex 1.3.0'],
      ],
      ignore: ['    Checking shop v0.1.0 (/home/runner/work/shop/shop)'],
    },
  },
  {
    kind: 'go',
    keywords: ['go: downloading '],
    pattern: /^go: downloading (?<name>[\w.~/-]+) (?<version>v\d[\w.+-]*)$/,
    examples: {
      match: [['go: downloading gorm.io/gorm v1.23.10', 'gorm.io/gorm v1.23.10']],
      ignore: ['go: downloading go1.24.2 (linux/amd64)'],
    },
  },
  {
    // Maven's downloads, and Gradle's with `--info`. Where the repository's own path ends is a convention.
    kind: 'jvm',
    keywords: ['.jar (', '.jar to '],
    pattern:
      /^(?:\[INFO\] | *)Download(?:ed|ing)(?: from \S+)?:? https?:\/\/\S{1,200}?\/(?:maven2|m2|(?:repository|repositories|artifactory)\/[\w.-]+)\/(?<group>[\w/-]{1,200})\/(?<artifact>[\w.-]+)\/(?<version>\d[\w.-]*)\/[\w.-]+\.jar /,
    spell: ({ group = '', artifact = '', version }) => ({ name: `${group.replaceAll('/', '.')}:${artifact}`, version }),
    examples: {
      match: [
        [
          '[INFO] Downloaded from central: https://repo.example.com/maven2/org/yaml/snakeyaml/2.4/snakeyaml-2.4.jar (339 kB at 393 kB/s)',
          'org.yaml:snakeyaml 2.4',
        ],
        [
          'Downloading https://repo.example.com/repository/public/org/yaml/snakeyaml/2.4/snakeyaml-2.4.jar to /tmp/gradle_download1bin',
          'org.yaml:snakeyaml 2.4',
        ],
      ],
      ignore: [
        'Downloaded from central: https://repo.example.com/maven2/org/yaml/snakeyaml/2.4/snakeyaml-2.4.pom (21 kB)',
      ],
    },
  },
  {
    // `mvn dependency:tree` and `dependency:list`.
    kind: 'jvm',
    keywords: [':jar:'],
    pattern:
      /^\[INFO\] [|+\\ -]+(?<name>\w[\w.-]*:[\w.-]+):jar:(?:[\w-]+:)?(?<version>\d[\w.-]*):(?:compile|runtime|provided|test)\b/,
    examples: {
      match: [
        ['[INFO]    org.apache.commons:commons-compress:jar:1.21:compile', 'org.apache.commons:commons-compress 1.21'],
      ],
      ignore: [
        '[INFO] com.example:shop:jar:1.0',
        '[ERROR] Could not find artifact org.yaml:snakeyaml:jar:9.9 in central',
      ],
    },
  },
  {
    // `gradle dependencies`, where an arrow leads to the version that won.
    kind: 'jvm',
    keywords: ['+--- ', '\\--- '],
    pattern: /^[| ]*[+\\]--- (?<name>[\w.-]+:[\w.-]+)(?::|(?::[^>]{1,60})? -> )(?<version>\d[\w.-]*)(?: \([*c]\))?$/,
    examples: {
      match: [
        ['+--- com.squareup.okio:okio:1.9.0 (*)', 'com.squareup.okio:okio 1.9.0'],
        ['|    \\--- org.slf4j:slf4j-api:1.7.21 -> 1.7.22', 'org.slf4j:slf4j-api 1.7.22'],
      ],
      ignore: ['+--- project :api', '\\--- org.slf4j:slf4j-api:1.7.21 (n)'],
    },
  },
  // Others too say "Installing" and "Using", so Bundler's list is read from either end.
  {
    kind: 'ruby',
    keywords: ['Fetching gem metadata from '],
    pattern: /^Fetching gem metadata from /,
    below: GEM,
    examples: {
      match: [[`Fetching gem metadata from https://gems.example.com/....\n${GEMS}`, 'rake 13.0.6', 'racc 1.7.1']],
      ignore: ['Installing node 20.1.0'],
    },
  },
  {
    kind: 'ruby',
    keywords: ['Bundle complete! '],
    pattern: /^Bundle complete! /,
    above: GEM,
    examples: {
      match: [[`${GEMS}\nBundle complete! 2 Gemfile dependencies, 3 gems now installed.`, 'racc 1.7.1', 'rake 13.0.6']],
      ignore: ['Using rake 13.0.6'],
    },
  },
  {
    kind: 'apt',
    keywords: [') ...', ' is already the newest version ('],
    pattern:
      /^(?:Setting up (?=\S+ \()|(?=\S+ is ))(?<name>[a-z\d][a-z\d.+-]+)(?::\w+)? (?:is already the newest version )?\((?<version>\d[\w.:+~-]*)\)(?: \.\.)?\.$/,
    examples: {
      match: [
        [
          'Setting up libegl1:amd64 (1.7.0-1build1) ...\nSetting up g++ (4:5.3.1-1ubuntu1) ...',
          'libegl1 1.7.0-1build1',
          'g++ 4:5.3.1-1ubuntu1',
        ],
        ['tzdata is already the newest version (2025b-0+deb12u1).', 'tzdata 2025b-0+deb12u1'],
      ],
      ignore: ['Removing binutils (2.26.1-1ubuntu1) ...', 'Processing triggers for man-db (2.12.0-4build2) ...'],
    },
  },
]
