import type { Rule } from '../rule.js'

// What a step asks of GitHub, a cloud, a cluster or the Docker daemon is not there.
export const missingRemotely: readonly Rule[] = [
  {
    id: 'missing.github-object',
    cause: 'config.missing',
    strength: 'weak',
    keywords: [
      'Not Found (HTTP 404)',
      'HTTP 404: Not Found',
      'HttpError: Not Found',
      'HttpError]: Not Found',
      'Could not resolve to a',
      'release not found',
      'could not add label',
      'Releases requires a tag',
    ],
    patterns: [
      /\bNot Found \(HTTP 404\)|\bHTTP 404: Not Found\b|\bHttpError\]?: Not Found\b|\bCould not resolve to an? [A-Za-z]{1,30} with\b/,
      /^release not found$|\bcould not add label: '|\bGitHub Releases requires a tag\b/,
    ],
    titles: ['GitHub found nothing: `{line}`', 'GitHub does not have what the step asked for'],
    meaning: 'It does not exist, or the token may not see it: GitHub answers both with a 404.',
    advice:
      "Check the name or number, and the token's access. A pull request's number is empty in a run for another event.",
    examples: {
      match: [
        ['gh: Not Found (HTTP 404)', 'GitHub found nothing: `gh: Not Found (HTTP 404)`'],
        "GraphQL: Could not resolve to a Repository with the name 'acme/tols'.",
      ],
      ignore: ['Could not resolve host: example.com'],
    },
  },
  {
    id: 'missing.resource',
    cause: 'config.missing',
    strength: 'weak',
    keywords: [
      'from server (NotFound)',
      '(NoSuchBucket)',
      '(NoSuchKey)',
      'NotFoundException) when',
      '(ResourceNotFound)',
      '(ResourceGroupNotFound)',
      'daemon: No such ',
      'not exist locally with the tag',
    ],
    patterns: [
      /\bError from server \(NotFound\): |\((?:NoSuchBucket|NoSuchKey|ResourceNotFound|ResourceGroupNotFound)\) |NotFoundException\) when calling\b/,
      /\bdaemon: No such (?:container|image): |\bimage does not exist locally with the tag\b/,
    ],
    titles: ['`{line}`', 'A resource does not exist'],
    meaning: 'Nothing of that name is in the cluster, the account or the Docker daemon.',
    advice: 'Check the name, the namespace or region, and that the step which creates it ran.',
    examples: {
      match: [
        [
          'An image does not exist locally with the tag: acme/api',
          '`An image does not exist locally with the tag: acme/api`',
        ],
      ],
      ignore: ['No resources found in shop namespace.'],
    },
  },
]
