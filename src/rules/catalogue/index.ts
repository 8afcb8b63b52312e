import { inPrecedence } from '../match.js'
import type { Rule } from '../rule.js'
import { connections } from './connections.js'
import { credentials } from './credentials.js'
import { dns } from './dns.js'
import { kubernetesApi } from './kubernetes-api.js'
import { kubernetesPods } from './kubernetes-pods.js'
import { permissions } from './permissions.js'
import { tlsSetup } from './tls-setup.js'
import { tlsVerification } from './tls-verification.js'

export const BUILT_IN_RULES: readonly Rule[] = inPrecedence([
  ...connections,
  ...credentials,
  ...dns,
  ...kubernetesApi,
  ...kubernetesPods,
  ...permissions,
  ...tlsSetup,
  ...tlsVerification,
])
