import { describe, expect, it } from '@jest/globals'
import { actionsLog, diagnoseFiles, diagnoseText, outline } from '../support/diagnose.js'

const verdictOn = async (output: string) =>
  (await diagnoseText(actionsLog({ run: './run.sh', output, exitCode: 1 }))).findings[0]

const UNKNOWN_CA = 'Get "https://vault.example.com/v1/sys": x509: certificate signed by unknown authority'

describe('a verification failure', () => {
  it('is a start-up failure where something says that it was starting', async () => {
    expect(await verdictOn(`error: failed to start the server: ${UNKNOWN_CA}`)).toMatchObject({
      cause: 'tls.init-failure',
      rule: 'tls.unknown-ca',
      title: 'TLS failed at start-up: the certificate of `vault.example.com` is signed by an unknown authority',
    })
  })

  it("is a start-up failure in an init container's log", async () => {
    const report = await diagnoseFiles({ 'pods/api-0/init-secrets.log': `error: ${UNKNOWN_CA}\n` })
    expect(outline(report)).toEqual(['cause tls.init-failure'])
  })

  it('is no start-up failure for being in the log of `terraform init`', async () => {
    expect(outline(await diagnoseFiles({ 'terraform-init.log': `error: ${UNKNOWN_CA}\n` }))).toEqual([
      'cause tls.verification',
    ])
  })

  it.each([
    ['at any other time', `error: ${UNKNOWN_CA}`],
    ['after a tool has only set up its folder', `Initializing the backend...\nerror: ${UNKNOWN_CA}`],
  ])('is just that %s', async (_, output) => {
    expect(await verdictOn(output)).toMatchObject({ cause: 'tls.verification', transient: false })
  })
})

describe('the innermost reason names it, and chooses the advice', () => {
  it.each([
    [
      'Java',
      `Exception in thread "main" javax.net.ssl.SSLHandshakeException: PKIX path validation failed
\tat java.base/sun.security.ssl.Alert.createSSLException(Alert.java:131)
Caused by: java.security.cert.CertificateExpiredException: NotAfter: Mon Mar 02 10:00:00 UTC 2026
\tat java.base/sun.security.x509.CertificateValidity.valid(CertificateValidity.java:277)`,
      'tls.expired',
      /Renew the certificate/,
    ],
    [
      '.NET',
      `Unhandled exception. System.Net.Http.HttpRequestException: The SSL connection could not be established, see inner exception.
 ---> System.Security.Authentication.AuthenticationException: The remote certificate is invalid according to the validation procedure: RemoteCertificateNameMismatch
   at System.Net.Security.SslStream.SendAuthResetSignal(ProtocolToken message)`,
      'tls.wrong-host',
      /subject alternative names/,
    ],
    [
      'Node',
      `Error: error:05800074:x509 certificate routines::key values mismatch
    at setKey (node:internal/tls/secure-context:93:11)
    at Object.createSecureContext (node:_tls_common:117:3)`,
      'tls.key-mismatch',
      /one pair/,
    ],
    [
      'Python',
      `Traceback (most recent call last):
  File "/app/serve.py", line 9, in <module>
    context.load_cert_chain(certificate, key)
ssl.SSLError: [SSL] PEM lib (_ssl.c:3900)`,
      'tls.unreadable-key',
      /base64/,
    ],
  ])('in %s', async (_, output, rule, advice) => {
    expect(await verdictOn(output)).toMatchObject({ role: 'cause', rule, advice: expect.stringMatching(advice) })
  })
})

it('explains the refused connections of those who waited for the server', async () => {
  const refused = "curl: (7) Failed to connect to localhost port 8443 after 0 ms: Couldn't connect to server"
  const output = [
    'nginx: [emerg] cannot load certificate "/etc/nginx/tls.crt": BIO_new_file() failed',
    ...Array(30).fill(`waiting\n${refused}`),
  ]
  const report = await diagnoseText(actionsLog({ run: './smoke.sh', output: output.join('\n'), exitCode: 7 }))
  expect(outline(report)).toEqual(['cause tls.init-failure', 'consequence network.connection'])
})

it('knows a missing file for a certificate by the call that loads it', async () => {
  const output = `Traceback (most recent call last):
  File "/app/serve.py", line 9, in <module>
    context.load_cert_chain(certificate, key)
FileNotFoundError: [Errno 2] No such file or directory`
  expect(await verdictOn(output)).toMatchObject({ cause: 'tls.init-failure' })
})

describe("a client's verification error", () => {
  const wentOn = 'ERR Unable to parse certificate error="tls: private key does not match public key"\nINF Serving\n'
  const stopped = `nginx: [emerg] cannot load certificate "a.crt": no start line\n${'reloading\n'.repeat(30)}`
  const untrusted = (host: string) => `Get "https://${host}/": x509: certificate signed by unknown authority`

  it.each([
    [
      'follows from a server that went on with a default certificate',
      wentOn,
      untrusted('localhost'),
      'tls.init-failure',
    ],
    ['stands if it is about a public host', wentOn, untrusted('vault.example.com'), 'tls.verification'],
    ['stands if the certificate has expired', wentOn, 'curl: (60) certificate has expired', 'tls.verification'],
    ['stands if that server stopped', stopped, untrusted('localhost'), 'tls.verification'],
  ])('%s', async (_, server, output, cause) => {
    const job = actionsLog({ run: './smoke.sh', output, exitCode: 1 })
    expect((await diagnoseFiles({ 'job.log': job, 'server.log': server })).findings[0].cause).toBe(cause)
  })
})

it("shows the program's detail line, even past a line between", async () => {
  const output =
    'Error: Unable to load server key file "a.key".\nretrying once\nOpenSSL: system library::Permission denied'
  expect(await verdictOn(output)).toMatchObject({
    title: 'The TLS private key `a.key` cannot be read: permission denied',
    evidence: [{ text: output }],
  })
})

it.each([
  [
    'blames neither file of a call that is given both',
    `Traceback (most recent call last):
  File "/app/serve.py", line 3, in <module>
    context.load_cert_chain("a.crt", "a.key")
FileNotFoundError: [Errno 2] No such file or directory`,
    'The TLS key or certificate (`a.crt` or `a.key`) does not exist',
  ],
  [
    "takes no reason from Node's own source",
    '  context.setKey(key, passphrase);\n          ^\n\nError: error:1E08010C:DECODER routines::unsupported',
    'The TLS key or certificate is not valid PEM',
  ],
  [
    "reads HAProxy's missing file",
    "[ALERT]    (134) : config : unable to stat SSL certificate from file 'site.pem' : No such file or directory.",
    'The TLS certificate `site.pem` does not exist',
  ],
  [
    "reads OpenSSL's missing file",
    'Could not open file or uri for loading server certificate private key from a.key: No such file or directory',
    'The TLS private key `a.key` does not exist',
  ],
])('%s', async (_, output, title) => {
  expect(await verdictOn(output)).toMatchObject({ cause: 'tls.init-failure', title })
})

it("names a file by its path in the repository, and says only what is this failure's own", async () => {
  const file = '/home/runner/work/shop/shop/certs/a.key'
  expect(
    await verdictOn(
      `Could not open file or uri for loading server certificate private key from ${file}: No such file or directory`,
    ),
  ).toMatchObject({
    title: 'The TLS private key `certs/a.key` does not exist',
    summary: 'The program said `No such file or directory`.',
  })
})
