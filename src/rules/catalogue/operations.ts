import type { Rule } from '../rule.js'

// Well-known failures that no cause id fits, but that have a known remedy.
export const operations: readonly Rule[] = [
  {
    id: 'ops.locked',
    cause: 'unknown',
    strength: 'decisive',
    keywords: ['acquiring the state lock', 'another operation (install', 'another update is currently'],
    patterns: [
      /\bError acquiring the state lock\b|\banother operation \(install\/upgrade\/rollback\) is in progress\b|\banother update is currently in progress\b/i,
    ],
    titles: ['Another deployment holds the lock'],
    meaning: 'A run is still deploying, or was stopped before it could release the lock.',
    advice: 'Wait for that run. If none is running, release the lock (`terraform force-unlock`, `helm rollback`).',
    examples: {
      match: ['│ Error: Error acquiring the state lock'],
      ignore: ['Acquiring state lock. This may take a few moments...'],
    },
  },
  {
    id: 'ops.package-lock',
    cause: 'unknown',
    strength: 'ordinary',
    transient: true,
    keywords: ['Could not get lock', 'waiting to lock'],
    patterns: [/\bE: Could not get lock \/|\bTimeout waiting to lock \w/],
    titles: ["Another process holds the package manager's lock"],
    meaning: 'Something else on the runner, often its automatic updates, was installing at the same time.',
    advice: 'Re-run the job. apt waits for the lock when given `-o DPkg::Lock::Timeout=120`.',
    examples: {
      match: ['E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 912'],
      ignore: ['Reading package lists...'],
    },
  },
  {
    id: 'ops.cloud-capacity',
    cause: 'unknown',
    strength: 'ordinary',
    transient: true,
    keywords: [
      'InsufficientInstanceCapacity',
      'RESOURCE_POOL_EXHAUSTED',
      'AllocationFailed',
      'enough resources available to fulfill',
    ],
    patterns: [
      /\b(?:InsufficientInstanceCapacity|ZONE_RESOURCE_POOL_EXHAUSTED|(?:Zonal)?AllocationFailed)[:)"']|\bdoes not have enough resources available to fulfill\b/,
    ],
    titles: ['The cloud provider has no machine of that type free'],
    meaning: 'The zone is out of capacity for now.',
    advice: 'Re-run the job later, or allow more zones and machine types.',
    examples: {
      match: ['An error occurred (InsufficientInstanceCapacity) when calling the RunInstances operation'],
      ignore: ['retry_on = InsufficientInstanceCapacity'],
    },
  },
  {
    id: 'ops.cloud-quota',
    cause: 'unknown',
    strength: 'ordinary',
    keywords: [
      'LimitExceeded',
      'QuotaExceeded',
      "Quota '",
      'storage quota has been hit',
      'over its data quota',
      'exceeded its LFS budget',
    ],
    patterns: [
      /\bQuota '(?<quota>\w{1,80})' exceeded\b/,
      /\b(?<quota>(?:Vcpu|Vpc|Address|Instance)LimitExceeded|ServiceQuotaExceededException)[:)]/,
      /\bstorage quota has been hit\b|\bis over its data quota\b|\bexceeded its LFS budget\b/,
    ],
    titles: ["The account's quota is used up (`{quota}`)", "The account's quota is used up"],
    meaning: 'The account already holds as much as it may.',
    advice: 'Delete what earlier runs left behind, or ask for a higher quota.',
    examples: {
      match: ["Error: googleapi: Error 403: Quota 'CPUS' exceeded. Limit: 24.0 in region west1."],
      ignore: ["Quota 'CPUS': 8 of 24 used"],
    },
  },
  {
    id: 'ops.already-published',
    cause: 'unknown',
    strength: 'decisive',
    keywords: [
      'cannot publish over',
      'EPUBLISHCONFLICT',
      'File already exists',
      'is already uploaded',
      'Repushing of gem',
      'artifact with this name already',
    ],
    patterns: [
      /\bcannot publish over\b|\bEPUBLISHCONFLICT\b|\b400 .{0,40}File already exists\b|\bcrate version `[^`]{1,60}` is already uploaded\b|\bRepushing of gem versions is not allowed\b|\ban artifact with this name already exists\b/i,
    ],
    titles: ['That version or name is already published'],
    meaning: 'What has been uploaded cannot be replaced.',
    advice: 'Raise the version, or skip the upload when it exists. In a matrix, give each leg its own artifact name.',
    examples: {
      match: ['Repushing of gem versions is not allowed.'],
      ignore: ['File already exists, skipping download'],
    },
  },
  {
    id: 'ops.unhealthy-container',
    cause: 'unknown',
    strength: 'symptom',
    keywords: ['dependency failed to start', 'is unhealthy', 'Failed to initialize container', 'from config.webServer'],
    patterns: [
      /\bcontainer "?(?<container>[\w.-]{1,200})"? is unhealthy\b/i,
      /\bdependency failed to start: |\bFailed to initialize container \S|\bTimed out waiting \d+ms from config\.webServer\b/,
    ],
    titles: ['The container `{container}` did not become healthy', 'A service that the job needs did not come up'],
    meaning: 'The service exited or failed its health check; the reason is in its own log.',
    advice: "Print the service's log on failure (`docker compose logs`), and check its health check and settings.",
    examples: {
      match: ['dependency failed to start: container shop-db-1 is unhealthy'],
      ignore: ['Container shop-db-1  Healthy'],
    },
  },
  {
    id: 'ops.not-executable',
    cause: 'unknown',
    strength: 'ordinary',
    keywords: [': Permission denied'],
    patterns: [/(?:line \d+|sh(?:: \d+)?): (?<file>\.\/[\w./-]{1,200}|[\w./-]{1,200}\.sh): Permission denied$/],
    titles: ['`{file}` is not executable', 'A script is not executable'],
    meaning: 'The file was committed or unpacked without its executable bit.',
    advice: 'Run `git update-index --chmod=+x` on it and commit.',
    examples: {
      match: ['/tmp/step.sh: line 1: ./gradlew: Permission denied'],
      ignore: ["mkdir: cannot create directory '/data': Permission denied"],
    },
  },
]
