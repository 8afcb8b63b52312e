import type { Rule } from '../rule.js'

export const kubernetesApi: readonly Rule[] = [
  {
    id: 'k8s.quota',
    cause: 'k8s.admission',
    strength: 'decisive',
    keywords: ['exceeded quota', 'failed quota', ' usage per '],
    patterns: [
      /\bforbidden: (?:exceeded|failed) quota: (?<quota>[\w.-]{1,253})/,
      /\bforbidden: \[?(?:maximum|minimum) [\w-]+ usage per (?:Container|Pod)\b/,
    ],
    titles: ['The resource quota `{quota}` refused an object', "The namespace's limit range refused a pod"],
    meaning: 'The object asks for more than the namespace allows, or leaves out requests that it requires.',
    advice: 'See `kubectl describe quota,limitrange`, then delete leftovers, adjust the requests, or raise the quota.',
    examples: {
      match: [
        [
          'Error creating: pods "api-7c9-" is forbidden: exceeded quota: compute, requested: cpu=2, used: cpu=7, limited: cpu=8',
          'The resource quota `compute` refused an object',
        ],
      ],
      ignore: ['You exceeded quota for this month'],
    },
  },
  {
    id: 'k8s.service-account',
    cause: 'k8s.admission',
    strength: 'decisive',
    keywords: ['looking up service account'],
    patterns: [/\bforbidden: error looking up service account (?<account>[\w./-]{1,320}):/],
    titles: ['The service account `{account}` did not exist', "A pod's service account did not exist"],
    meaning: 'Kubernetes creates no pod until its service account is there.',
    advice: 'Create the service account before the workload, or correct `serviceAccountName`.',
    examples: {
      match: [
        [
          'pods "api-" is forbidden: error looking up service account shop/api: serviceaccount "api" not found',
          'The service account `shop/api` did not exist',
        ],
      ],
      ignore: ['looking up service account tokens'],
    },
  },
  {
    id: 'k8s.missing-class',
    cause: 'k8s.admission',
    strength: 'decisive',
    keywords: ['no PriorityClass', 'rejected: RuntimeClass'],
    patterns: [
      /\bforbidden: no PriorityClass with name (?<priority>[\w.-]{1,253}) was found/,
      /\bpod rejected: RuntimeClass "(?<runtime>[\w.-]{1,253})" not found/,
    ],
    titles: [
      'The priority class `{priority}` does not exist',
      'The runtime class `{runtime}` does not exist',
      "A pod's class does not exist",
    ],
    meaning: 'Kubernetes creates no pod that names a class which the cluster lacks.',
    advice: 'Create the class before the workload, or correct `priorityClassName` or `runtimeClassName`.',
    examples: {
      match: [
        [
          'Error creating: pods "api-68ffdc598d-" is forbidden: no PriorityClass with name gold was found',
          'The priority class `gold` does not exist',
        ],
        'pods "api-" is forbidden: pod rejected: RuntimeClass "nvidia" not found',
      ],
      ignore: ['no PriorityClass is the global default'],
    },
  },
  {
    id: 'k8s.pod-security',
    cause: 'k8s.admission',
    strength: 'decisive',
    keywords: ['violates PodSecurity', 'unable to validate against any'],
    patterns: [
      /\bforbidden: violates PodSecurity\b|\bunable to validate against any (?:security context constraint|pod security policy)/,
    ],
    titles: ["The namespace's security policy refused a pod"],
    meaning: 'The pod asks for privileges that the namespace does not grant.',
    advice: "Set the `securityContext` fields that the message lists, or relax the namespace's policy.",
    examples: {
      match: ['pods "api" is forbidden: violates PodSecurity "restricted:latest": runAsNonRoot != true'],
      ignore: ['Warning: would violate PodSecurity "restricted:latest": runAsNonRoot != true'],
    },
  },
  {
    id: 'k8s.webhook',
    cause: 'k8s.admission',
    strength: 'ordinary',
    keywords: ['denied the request', 'failed calling webhook', 'ValidatingAdmissionPolicy'],
    patterns: [
      /\badmission webhook "(?<denier>[^"]{1,253})" denied the request/,
      /\bValidatingAdmissionPolicy '(?<denier>[^']{1,253})' .{0,300}denied request/,
      /\bfailed calling webhook "(?<webhook>[^"]{1,253})"/,
    ],
    titles: [
      '`{denier}` denied the request',
      'The admission webhook `{webhook}` did not answer',
      'An admission webhook refused the request',
    ],
    meaning: 'The API server stores an object only when every admission check accepts it.',
    advice:
      "If it gave a reason, change the manifest to suit. If it did not answer, wait for the webhook's pods to be ready first.",
    examples: {
      match: [
        [
          'Error from server: admission webhook "validate.policy.example.com" denied the request: label "team" is required',
          '`validate.policy.example.com` denied the request',
        ],
        'Internal error occurred: failed calling webhook "hook.example.com": dial tcp 10.96.4.2:443: connect: connection refused',
      ],
      ignore: ['validatingwebhookconfiguration.admissionregistration.k8s.io/hook created'],
    },
  },
  {
    id: 'k8s.wait-timeout',
    cause: 'unknown',
    strength: 'symptom',
    keywords: ['timed out waiting for the condition', 'progress deadline', 'FAILED: ', ' not ready', 'being set: '],
    patterns: [
      /\btimed out waiting for the condition(?: on (?<object>[\w./-]{1,320}))?/,
      /\bdeployment "(?<object>[^"]{1,253})" exceeded its progress deadline/,
      /\b(?:(?:INSTALLATION|UPGRADE) FAILED|being set): .{0,300}(?:context deadline exceeded|would exceed context deadline)/,
      /\bresource (?:not ready, name: |\w+\/[\w.-]*\/[\w.-]+ not ready\b)/,
    ],
    titles: [],
    meaning: 'The wait ran out; what kept the workload from being ready is in its events and pod logs.',
    advice:
      "Add faultmark's `collect` step to this job, or run `faultmark collect`: it saves those, even with a namespace's token.",
    examples: {
      match: [
        'error: timed out waiting for the condition on deployments/api',
        'Error: INSTALLATION FAILED: context deadline exceeded',
        'Error: release shop failed, and has been uninstalled due to atomic being set: context deadline exceeded',
        'Error: UPGRADE FAILED: resource not ready, name: web, kind: Deployment, status: InProgress',
      ],
      ignore: ['Waiting for the condition Ready'],
    },
  },
]
