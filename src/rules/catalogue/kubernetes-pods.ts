import type { Rule } from '../rule.js'

// Events reach these rules as "Reason: message", whichever form the log has them in.
export const kubernetesPods: readonly Rule[] = [
  {
    id: 'k8s.unschedulable',
    cause: 'k8s.failed-scheduling',
    strength: 'decisive',
    keywords: [
      'could not schedule pod',
      'nodes are available',
      'FailedScheduling',
      'no nodes available to schedule',
      'SchedulingGated',
    ],
    patterns: [
      /\b0\/\d+ nodes are available\b|^FailedScheduling: |\bno nodes available to schedule pods\b/,
      /\b[Cc]ould not schedule pod\b|^SchedulingGated: /,
    ],
    unless: /\bskip schedule deleting pod\b/,
    titles: ['A pod could not be scheduled'],
    meaning: 'The scheduler found no node that meets all that the pod asks for.',
    advice: 'Change what the pod asks of a node, or add a node that offers it.',
    examples: {
      match: [
        '{"level":"ERROR","message":"could not schedule pod","error":"no instance type satisfied resources"}',
        '0/2 nodes are available: 2 Insufficient memory.',
        'FailedScheduling: persistentvolumeclaim "data" not found',
        'SchedulingGated: Scheduling is blocked due to non-empty scheduling gates',
      ],
      ignore: ['3/3 nodes are available', 'FailedScheduling: skip schedule deleting pod: shop/api-0'],
    },
  },
  {
    id: 'k8s.node-refused',
    cause: 'k8s.failed-scheduling',
    strength: 'decisive',
    keywords: ["didn't have enough resource", 'OutOf'],
    patterns: [
      /\bNode didn't have enough resource: (?<resource>[\w./-]{1,100})(?:, requested: (?<requested>\d+), used: (?<used>\d+), capacity: (?<capacity>\d+))?/,
      /^OutOf(?<resource>[a-z][\w./-]{1,100}): /,
    ],
    titles: ['The node refused a pod: not enough `{resource}`', 'The node refused a pod for want of room'],
    meaning: 'The scheduler chose a node whose room was gone by the time the pod arrived.',
    advice: "Lower the pod's requests, run fewer pods at once, or add nodes.",
    examples: {
      match: [
        [
          "OutOfmemory: Pod was rejected: Node didn't have enough resource: memory, requested: 9, used: 2, capacity: 8",
          'The node refused a pod: not enough `memory`',
        ],
        ['OutOfcpu: OutOfcpu', 'The node refused a pod: not enough `cpu`'],
      ],
      ignore: ['Node has enough resource: cpu', 'OutOfMemoryError: Java heap space'],
    },
  },
  {
    id: 'k8s.evicted',
    cause: 'k8s.evicted',
    strength: 'decisive',
    keywords: ['was low on resource', 'Evicted', 'storage usage exceeds', 'exceeds the limit'],
    patterns: [
      /\bThe node was low on resource: (?<resource>[\w-]+)/,
      /^Evicted: |\b[Rr]eason"?:\s+"?Evicted\b|\bephemeral local storage usage exceeds\b|\bUsage of EmptyDir volume "[^"]*" exceeds the limit/,
    ],
    titles: ['A pod was evicted: its node ran low on {resource}', 'A pod was evicted'],
    meaning: 'The kubelet stopped the pod, because its node ran short or the pod went past its own storage limit.',
    advice: "Set the pod's requests and limits to what it really uses, or give the node more memory or disk.",
    examples: {
      match: [
        [
          'The node was low on resource: ephemeral-storage. Container app was using 912Mi',
          'A pod was evicted: its node ran low on ephemeral-storage',
        ],
        '  reason: Evicted',
      ],
      ignore: ['Evicted 12 entries from the cache'],
    },
  },
  {
    id: 'k8s.image-pull',
    cause: 'k8s.image-pull',
    strength: 'decisive',
    keywords: [
      'Failed to pull image',
      'Back-off pulling image',
      'ErrImage',
      'ImagePullBackOff',
      'InvalidImageName',
      'failing to pull image',
    ],
    patterns: [
      /\b(?:Failed to pull|Back-off pulling) image "(?<image>[^"\s]{1,300})"/,
      /\b(?:ErrImagePull|ErrImageNeverPull|ImagePullBackOff|InvalidImageName)\b|\btrying and failing to pull image\b/,
    ],
    unless: /\bwith policy\b|\bgrep\b/,
    titles: ['The image `{image}` could not be pulled', 'An image could not be pulled'],
    meaning: 'The kubelet could not fetch the image, so the container never started.',
    advice:
      'Check that the tag was pushed (or loaded into the local cluster) before the deployment, and that the pod has an `imagePullSecret` for a private registry.',
    examples: {
      match: [
        [
          'Failed to pull image "ghcr.io/acme/api:pr-7": failed to authorize: 401 Unauthorized',
          'The image `ghcr.io/acme/api:pr-7` could not be pulled',
        ],
        '      Reason:       ImagePullBackOff',
      ],
      ignore: ['Successfully pulled image "redis:7"'],
    },
  },
  {
    id: 'k8s.failed-mount',
    cause: 'k8s.failed-mount',
    strength: 'decisive',
    keywords: [
      'MountVolume.',
      'AttachVolume.',
      'FailedMount',
      'FailedAttachVolume',
      'Multi-Attach',
      'attach or mount volumes',
    ],
    patterns: [
      /\b(?:(?:Mount|Attach)Volume\.\w+ failed|Multi-Attach error) for volume "(?<volume>[^"]{1,253})"/,
      /^Failed(?:Mount|AttachVolume): |\bUnable to attach or mount volumes\b/,
    ],
    titles: ['The volume `{volume}` could not be mounted', 'A volume could not be mounted'],
    meaning: 'A pod cannot start until all its volumes are mounted.',
    advice:
      'Check that what is behind the volume (a secret, a config map, a claim and its storage server) exists and can be reached, and that no other node holds it.',
    examples: {
      match: [
        [
          'MountVolume.SetUp failed for volume "certs" : secret "api-tls" not found',
          'The volume `certs` could not be mounted',
        ],
      ],
      ignore: ['AttachVolume.Attach succeeded for volume "pvc-1"'],
    },
  },
  {
    id: 'k8s.probe-failed',
    cause: 'k8s.probe-failed',
    strength: 'ordinary',
    keywords: [' probe failed', ' probe errored', 'probe, will be restarted'],
    patterns: [
      /\b(?<probe>Liveness|Readiness|Startup) probe (?:failed|errored)\b/,
      /\bfailed (?:liveness|startup) probe, will be restarted\b/,
    ],
    titles: ['{probe} probe failed', 'A container was restarted for failing its probe'],
    meaning: 'The container runs, but does not pass its health check.',
    advice:
      "Read the container's log, and check the probe's port and path. A slow starter needs a `startupProbe` that waits longer.",
    examples: {
      match: [
        [
          'Readiness probe failed: Get "http://10.1.0.7:8080/ready": dial tcp 10.1.0.7:8080: connect: connection refused',
          'Readiness probe failed',
        ],
      ],
      ignore: ['Liveness:  http-get http://:8080/healthz delay=5s #failure=3'],
    },
  },
  {
    id: 'k8s.oom-killed',
    cause: 'resource.memory',
    strength: 'decisive',
    keywords: ['OOMKill'],
    patterns: [/\bOOMKill(?:ed|ing)\b(?!"?[:=] ?false)/],
    unless: /\bgrep\b|\bif\b/,
    titles: ['A container was killed for running out of memory'],
    meaning: 'The container went past its memory limit, and the kernel killed it.',
    advice: "Raise the container's `resources.limits.memory`, or find what makes it use more than it did.",
    examples: {
      match: ['      Reason:       OOMKilled', '"step-build" exited with code 137: OOMKilled'],
      ignore: ['"OOMKilled": false,', '"OomKillDisable": null'],
    },
  },
  {
    id: 'k8s.container-config',
    cause: 'config.missing',
    strength: 'decisive',
    keywords: ['CreateContainerConfigError', 'Error: secret "', 'Error: configmap "', "Error: couldn't find key"],
    patterns: [
      /\bError: (?<kind>secret|configmap) "(?<name>[^"]{1,253})" not found/,
      /\bError: couldn't find key (?<key>\S{1,253}) in (?:Secret|ConfigMap)\b|\bCreateContainerConfigError\b/,
    ],
    titles: [
      'The {kind} `{name}` that a container needs does not exist',
      'The key `{key}` that a container needs does not exist',
      'A secret or config map that a container needs does not exist',
    ],
    meaning: 'The kubelet cannot build the environment of the container.',
    advice: "Create it in the pod's namespace before the deployment, or correct the reference.",
    examples: {
      match: [
        ['Failed: Error: secret "db-login" not found', 'The secret `db-login` that a container needs does not exist'],
      ],
      ignore: ['Error from server (NotFound): secrets "old" not found'],
    },
  },
  {
    id: 'k8s.sandbox',
    cause: 'resource.unavailable',
    strength: 'ordinary',
    keywords: ['Failed to create pod sandbox'],
    patterns: [/\bFailed to create pod sandbox: /],
    titles: ["A pod's sandbox could not be created"],
    meaning: "The node could not set up the pod's network or runtime, so no container started.",
    advice: "Check that the network plugin's pods are ready, and that the node has IP addresses left.",
    examples: {
      match: ['Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox'],
      ignore: ['Pod sandbox changed, it will be killed and re-created.'],
    },
  },
  {
    id: 'k8s.crash-loop',
    cause: 'k8s.crash-loop',
    strength: 'symptom',
    keywords: ['restarting failed container', 'CrashLoopBackOff', 'BackoffLimitExceeded', 'specified backoff limit'],
    patterns: [
      /\brestarting failed container[ =](?<container>[a-z0-9][\w-]{0,62}) (?:in )?pod\b/,
      /\bBack-off restarting failed container\b|\bCrashLoopBackOff\b/,
      /\bBackoffLimitExceeded\b|\bJob has reached the specified backoff limit\b/,
    ],
    unless: /\bgrep\b|\bif\b/,
    titles: ['The `{container}` container keeps failing', 'A container keeps failing'],
    meaning: 'The container exits with an error each time it is started.',
    advice: "The reason is in the container's own log: collect `kubectl logs --previous` for one of its pods.",
    examples: {
      match: [
        [
          'Back-off restarting failed container api in pod api-6d5f7c9b8-x2x7q_shop(0b1c)',
          'The `api` container keeps failing',
        ],
        'Error: INSTALLATION FAILED: failed pre-install: job migrate failed: BackoffLimitExceeded',
      ],
      ignore: ['kubectl get pods | grep CrashLoopBackOff'],
    },
  },
]
