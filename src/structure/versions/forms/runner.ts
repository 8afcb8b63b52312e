import type { VersionForm } from '../form.js'

const COMMIT = '11bd71901bbe5b1630ceea73d27597364c9af683'
const DIGEST = 'sha256:78df81b1442dcc764c1104154da7162635e40cfffe67579c42a1c1b96dfc209c'

/** The machine, the actions and the containers of a job. */
export const RUNNER: readonly VersionForm[] = [
  {
    kind: 'runner-image',
    keywords: ['Image: ubuntu-', 'Image: windows-', 'Image: macos-'],
    pattern: /^Image: (?<label>(?:ubuntu|windows|macos)-[\w.-]+)$/,
    below: /^Version: (?<build>\d[\d.]*)$/,
    spell: ({ label = '', build = '' }) => ({ name: 'image', version: `${label} ${build}` }),
    examples: {
      match: [['##[group]Runner Image\nImage: ubuntu-24.04\nVersion: 20250406.1.0', 'image ubuntu-24.04 20250406.1.0']],
      ignore: ['    Image: ubuntu-base\n    Version: 3', 'Image: ubuntu-24.04\n##[endgroup]\nVersion: 2.0.422'],
    },
  },
  {
    kind: 'action',
    keywords: ['Download action repository'],
    pattern: /^Download action repository '(?<name>[\w.-]+\/[\w.-]+)@[^']+' \(SHA:(?<version>[\da-f]{40})\)/,
    examples: {
      match: [[`Download action repository 'Azure/login@v2' (SHA:${COMMIT})`, `azure/login ${COMMIT}`]],
      ignore: [`Download action repository 'azure/login@v2' (SHA:11bd7***01bbe5b1630ceea73d27597364c9af683)`],
    },
  },
  {
    kind: 'action',
    keywords: ['Download immutable action package'],
    pattern: /^Download immutable action package '(?<name>[\w.-]+\/[\w.-]+)@/,
    below: /^Source commit SHA: (?<version>[\da-f]{40})$/,
    examples: {
      match: [
        [
          `##[group]Download immutable action package 'actions/checkout@v4'\nVersion: 4.2.2\nDigest: ${DIGEST}\nSource commit SHA: ${COMMIT}`,
          `actions/checkout ${COMMIT}`,
        ],
      ],
      ignore: [`##[group]Download immutable action package 'a/b@v4'\n##[endgroup]\nSource commit SHA: ${COMMIT}`],
    },
  },
  {
    kind: 'container',
    keywords: ['Status: Downloaded newer image for', 'Status: Image is up to date for'],
    pattern: /^Status: (?:Downloaded newer image|Image is up to date) for (?<name>[\w./:-]+)$/,
    above: /^Digest: (?<version>sha256:[\da-f]{64})$/,
    examples: {
      match: [
        [`Digest: ${DIGEST}\nStatus: Downloaded newer image for postgres:16`, `postgres:16 ${DIGEST}`],
        [`Digest: ${DIGEST}\nStatus: Image is up to date for ubuntu:16.04`, `ubuntu:16.04 ${DIGEST}`],
      ],
      ignore: [`Digest: ${DIGEST}\nStatus: Downloaded newer image for postgres@${DIGEST}`],
    },
  },
  {
    kind: 'container',
    keywords: ['] FROM '],
    pattern: /\] FROM (?<name>[\w./:-]+)@(?<version>sha256:[\da-f]{64})$/,
    examples: {
      match: [[`#6 [1/6] FROM docker.io/library/python:3.11-slim@${DIGEST}`, `python:3.11-slim ${DIGEST}`]],
      ignore: ['#6 [1/6] FROM docker.io/library/python:3.11-slim'],
    },
  },
]
