import type { Rule } from '../rule.js'

const SKIPPED = /\bskip|\bwarn(?:ing)?\b|\bif\b/i

export const publishing: readonly Rule[] = [
  {
    id: 'ops.already-published',
    cause: 'publish.conflict',
    strength: 'decisive',
    keywords: [
      'cannot publish over',
      'EPUBLISHCONFLICT',
      'already exist',
      'is already uploaded',
      'Repushing of gem',
      'already_exists',
      'cannot be overwritten',
      'not allow updating assets',
      'has already been used',
      'artifact with this name already',
    ],
    patterns: [
      /\bcannot publish over the previously published versions?: (?<version>\d[\w.+-]{0,60}(?<!\.))/i,
      /\bcrate (?:version `(?<version>[^`]{1,60})` is already uploaded|(?<name>\S{1,200}) already exists on\b)/,
      /\bComponent with package url: '(?<name>[^']{1,300})' already exists/,
      /\bcannot publish over\b|\bEPUBLISHCONFLICT\b|\b400 .{0,40}File already exists\b|\bThis filename has already been used\b|\bRepushing of gem versions is not allowed\b/i,
      /\b409\b.{0,200}\balready exists and cannot be modified\b|\bRepository does not allow updating assets\b|\bcannot be overwritten because the (?:repository|tag) is immutable\b/,
      /"already_exists",\W{0,3}field\W{1,4}(?:tag_name|name)\b|\bRelease(?:\.tag_name|Asset\.name) already exists\b|\b(?:release with the same tag name|asset under the same name) already exists\b/,
      /\ban artifact with this name already exists\b/i,
    ],
    unless: SKIPPED,
    titles: [
      '`{name}` is already published',
      'Version `{version}` is already published',
      'That version or name already exists',
    ],
    meaning: 'What has been published cannot be replaced.',
    advice: 'Raise the version, or skip the upload when it exists.',
    adviceByTool: [
      [
        /artifact with this name/i,
        'Give each upload its own name, as each leg of a matrix needs, or set `overwrite: true`.',
      ],
    ],
    examples: {
      match: [
        [
          'npm error 403 Forbidden - PUT https://registry.example.com/cart - You cannot publish over the previously published versions: 2.0.1.',
          'Version `2.0.1` is already published',
        ],
        'error: crate cart@0.3.0 already exists on the index',
        'Repushing of gem versions is not allowed.',
        'Validation Failed: {"resource":"Release","code":"already_exists","field":"tag_name"}',
        'HTTPError: 400 Bad Request - File already exists.',
        'Failed to CreateArtifact: (409) Conflict: an artifact with this name already exists on the workflow run',
      ],
      ignore: ['File already exists, skipping download', 'warning: crate cart@0.3.0 already exists on the index'],
    },
  },
  {
    id: 'publish.version-exists',
    cause: 'publish.conflict',
    strength: 'weak',
    keywords: [
      'already exists',
      'already been published',
      'already published',
      'already been released',
      '409 Conflict',
      'status code 409',
      '409 (Conflict',
      'Conflict (409)',
    ],
    patterns: [
      /\b(?:version|release|tag) (?:of \S{1,100} )?['"`]?v?\d[\w.+-]{0,60}['"`]? (?:of package \S{1,100} )?(?:already exists|(?:has|is|was) already (?:been published|published|been released))|\sv\d[\w.+-]{0,30} already exists\b/i,
      /\bfatal: tag '[^']{1,200}' already exists|\btag already exists in the remote\b|\b(?:[Rr]elease|[Vv]ersion) already exists\b/,
      /\b(?:Could not PUT|Failed to deploy artifacts|Response status code does not indicate success)\b.{0,600}(?:409 Conflict|status code 409|409 \(Conflict|Conflict \(409\))/,
    ],
    unless: SKIPPED,
    titles: ['`{line}`', 'That version or tag exists already'],
    meaning: 'An earlier run, or a person, has released under that name.',
    advice: 'Raise the version, or skip the release when it exists.',
    examples: {
      match: [
        ["fatal: tag 'v1.4.0' already exists", "`tag 'v1.4.0' already exists`"],
        'Version 1.4.0 of package cart already exists.',
        "> Could not PUT 'https://repo.example.com/cart-1.4.0.jar'. Received status code 409 from server: Conflict",
      ],
      ignore: ['Version 1.4.0 already exists, skipping'],
    },
  },
  {
    id: 'auth.npm-publish',
    cause: 'auth.unauthorized',
    strength: 'decisive',
    keywords: ['Not Found - PUT'],
    patterns: [/\b404 Not Found - PUT https?:/],
    titles: ['The registry did not accept the credentials for publishing'],
    meaning: 'An npm registry answers 404 to an upload from someone who may not publish that package.',
    advice:
      "Check that the token is set and may write to the package's scope, or that this workflow is its trusted publisher.",
    examples: {
      match: ['npm error 404 Not Found - PUT https://registry.example.com/cart - Not found'],
      ignore: ['npm error 404 Not Found - GET https://registry.example.com/cart - Not found'],
    },
  },
  {
    id: 'config.signing-key',
    cause: 'config.invalid',
    strength: 'decisive',
    keywords: ['KeytoolException'],
    patterns: [/\bKeytoolException: (?:Failed to read key|No key with alias)\b/],
    titles: ["The app's signing key cannot be read"],
    meaning: 'The keystore is damaged, or the alias or a password does not fit it.',
    advice: 'Check that the signing secrets are set for this run, and that the keystore was decoded whole.',
    examples: {
      match: [
        '> com.android.ide.common.signing.KeytoolException: Failed to read key upload from store "/a/b.jks": keystore password was incorrect',
      ],
      ignore: ['import com.android.ide.common.signing.KeytoolException'],
    },
  },
]
