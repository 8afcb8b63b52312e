import type { Rule } from '../rule.js'

// What a job needs is held by another, used up, or does not come up.
export const operations: readonly Rule[] = [
  {
    id: 'ops.locked',
    cause: 'resource.unavailable',
    strength: 'decisive',
    keywords: [
      'acquiring the state lock',
      'another operation (install',
      'another update is currently',
      'due to in progress deployment',
      '_IN_PROGRESS state and can',
    ],
    patterns: [
      /\bError acquiring the state lock\b|\banother operation \(install\/upgrade\/rollback\) is in progress\b|\banother update is currently in progress\b/i,
      /\bdue to in progress deployment\b|_IN_PROGRESS state and can ?not be updated\b/,
    ],
    titles: ['Another deployment holds the lock'],
    meaning: 'A run is still deploying, or was stopped before it could release the lock.',
    advice: 'Wait for that run. If none is running, release the lock.',
    adviceByTool: [
      [/state lock/i, 'Wait for that run. If none is running, release the lock with `force-unlock` and its id.'],
      [/another operation/, 'Wait for that run. If none is running, `helm rollback` clears the pending release.'],
    ],
    examples: {
      match: ['│ Error: Error acquiring the state lock'],
      ignore: ['Acquiring state lock. This may take a few moments...'],
    },
  },
  {
    id: 'ops.package-lock',
    cause: 'resource.unavailable',
    strength: 'ordinary',
    transient: true,
    keywords: ['Could not get lock', 'waiting to lock', 'Unable to acquire the dpkg'],
    patterns: [
      /\bE: Could not get lock \/|\bTimeout waiting to lock \w/,
      /\bE: Unable to acquire the dpkg frontend lock\b.{0,60}\banother process\b/,
    ],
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
    cause: 'resource.unavailable',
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
    cause: 'resource.unavailable',
    strength: 'ordinary',
    keywords: [
      'LimitExceeded',
      'QuotaExceeded',
      "Quota '",
      'storage quota has been hit',
      'over its data quota',
      'exceeded its LFS budget',
      'spending limit needs',
      'insufficient_quota',
      'credit balance is too low',
    ],
    patterns: [
      /\bQuota '(?<quota>\w{1,80})' exceeded\b/,
      /\b(?<quota>(?:Vcpu|Vpc|Address|Instance)LimitExceeded|ServiceQuotaExceededException)[:)]/,
      /\bstorage quota has been hit\b|\bis over its data quota\b|\bexceeded its LFS budget\b/,
      /\bspending limit needs to be increased\b|\binsufficient_quota\b|\bcredit balance is too low\b/,
    ],
    titles: ["The account's quota is used up (`{quota}`)", "The account's quota is used up"],
    meaning: 'The account already holds as much as it may.',
    advice: 'Delete what earlier runs left behind, or ask for a higher quota.',
    examples: {
      match: [
        [
          "Error: googleapi: Error 403: Quota 'CPUS' exceeded. Limit: 24.0 in region west1.",
          "The account's quota is used up (`CPUS`)",
        ],
      ],
      ignore: ["Quota 'CPUS': 8 of 24 used"],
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
    titles: [],
    meaning: 'The service exited or failed its health check; the reason is in its own log.',
    advice: "Print the service's log on failure (`docker compose logs`), and check its health check and settings.",
    examples: {
      match: ['dependency failed to start: container shop-db-1 is unhealthy'],
      ignore: ['Container shop-db-1  Healthy'],
    },
  },
]
