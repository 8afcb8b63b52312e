import { spawn, type ChildProcess } from 'node:child_process'
import { generateKeyPairSync, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { assertOnlyLoopback } from '../runner/isolation.js'
import { folderWith, run } from '../support/command-line.js'

const ETCD = 'http://127.0.0.1:2379'
const AUDIT_POLICY = { apiVersion: 'audit.k8s.io/v1', kind: 'Policy', rules: [{ level: 'Metadata' }] }

/** A real API server, scheduler and controllers. There is no kubelet, so no pod ever runs. */
export class ControlPlane {
  /** Of a second administrator, whose requests can be told from the test's own. */
  readonly adminToken = randomUUID()
  private readonly ownToken = randomUUID()
  private readonly folder = folderWith({
    'tokens.csv': `${this.ownToken},test,1,system:masters\n${this.adminToken},admin,2,system:masters\n`,
    'audit.json': JSON.stringify(AUDIT_POLICY),
    'sa.key': String(
      generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs1', format: 'pem' }),
    ),
  })
  private readonly env = this.environment(this.ownToken)
  private readonly children: ChildProcess[] = []

  async start(): Promise<void> {
    assertOnlyLoopback(networkInterfaces())
    this.spawn(`etcd --data-dir=etcd --listen-client-urls=${ETCD} --advertise-client-urls=${ETCD}
      --listen-peer-urls=http://127.0.0.1:2380`)
    this.spawn(`kube-apiserver --etcd-servers=${ETCD} --bind-address=127.0.0.1 --advertise-address=127.0.0.1
      --endpoint-reconciler-type=none --cert-dir=certs --token-auth-file=tokens.csv --authorization-mode=RBAC
      --service-account-issuer=https://kubernetes.default.svc --service-account-key-file=sa.key
      --service-account-signing-key-file=sa.key --service-cluster-ip-range=10.96.0.0/16
      --audit-policy-file=audit.json --audit-log-path=audit.log`)
    await this.until('get --raw=/readyz', /^ok/)
    const client = `--kubeconfig=${this.env.KUBECONFIG} --leader-elect=false --secure-port=0`
    this.spawn(`kube-scheduler ${client}`)
    this.spawn(`kube-controller-manager ${client} --controllers=*,-node-lifecycle-controller
      --service-account-private-key-file=sa.key`)
  }

  async stop(): Promise<void> {
    const running = this.children.filter((child) => child.kill('SIGKILL'))
    await Promise.all(running.map((child) => once(child, 'exit')))
  }

  /** The environment of a job whose kubeconfig has this token. */
  environment(token: string, server = 'https://127.0.0.1:6443') {
    const KUBECONFIG = join(this.folder, `${randomUUID()}.kubeconfig`)
    const config = {
      clusters: [{ name: 'test', cluster: { server, 'insecure-skip-tls-verify': true } }],
      users: [{ name: 'test', user: { token } }],
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
      'current-context': 'test',
    }
    writeFileSync(KUBECONFIG, JSON.stringify(config))
    return { PATH: process.env.PATH!, HOME: this.folder, KUBECONFIG }
  }

  kubectl(args: string, input?: string) {
    return run('kubectl', args.split(' '), { env: this.env, input })
  }

  async until(args: string, expected: RegExp): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      const { stdout, stderr } = this.kubectl(args)
      if (expected.test(stdout)) return
      if (attempt === 200) throw new Error(`kubectl ${args} never printed ${expected}:\n${stdout}${stderr}`)
      await setTimeout(500)
    }
  }

  /** What a user has asked of the API server, as "verb resource". */
  requestsOf(user: string): string[] {
    const entries = readFileSync(join(this.folder, 'audit.log'), 'utf8').split('\n').slice(0, -1)
    const own = entries.map((line) => JSON.parse(line)).filter((entry) => entry.user.username === user)
    return [...new Set(own.map(({ verb, objectRef }) => `${verb} ${objectRef?.resource ?? 'discovery'}`))].sort()
  }

  private spawn(command: string): void {
    const [program, ...args] = command.split(/\s+/)
    this.children.push(spawn(program, args, { cwd: this.folder, stdio: 'ignore' }))
  }
}
