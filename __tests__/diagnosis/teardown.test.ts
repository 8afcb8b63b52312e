import { describe, expect, it } from '@jest/globals'
import { actionsLog, diagnoseFiles, diagnoseText, outline } from '../support/diagnose.js'

const times = (count: number, attempt: (number: number) => string) =>
  Array.from({ length: count }, (_, index) => attempt(index + 1)).join('\n')
const failing = (output: string, run = './ci.sh') => diagnoseText(actionsLog({ run, output, exitCode: 1 }))

const KUBECTL = `+ kubectl -n ci delete namespace pr-7 --wait=false
${times(5, (n) => `E0302 10:00:0${n}.120000    4121 memcache.go:265] couldn't get current server API group list: the server has asked for the client to provide credentials`)}
error: You must be logged in to the server (the server has asked for the client to provide credentials)
+ sleep 10`

const PYTHON = `Traceback (most recent call last):
  File "/app/janitor.py", line 31, in sweep
    api.delete_namespaced_service(name, namespace)
  File "/venv/lib/python3.12/site-packages/kubernetes/client/rest.py", line 238, in request
    raise ApiException(http_resp=r)
kubernetes.client.exceptions.ApiException: (401)
Reason: Unauthorized
HTTP response headers: HTTPHeaderDict({'Content-Type': 'application/json'})
HTTP response body: {"kind":"Status","status":"Failure","message":"Unauthorized","reason":"Unauthorized","code":401}
`

describe('a teardown that keeps being refused is one loop', () => {
  it.each<[string, string, number, string]>([
    ['kubectl, whose discovery calls are no attempts', times(4, () => KUBECTL), 4, 'namespace/pr-7'],
    ['the Python client, whose error takes several lines', times(3, () => PYTHON), 3, ''],
    [
      'helm',
      times(
        5,
        () =>
          '+ helm uninstall shop-pr-7\nError: Kubernetes cluster unreachable: the server has asked for the client to provide credentials',
      ),
      5,
      'shop-pr-7',
    ],
    [
      'terraform, where AWS answers 403',
      times(
        3,
        () =>
          'aws_subnet.private: Destroying... [id=subnet-0a1b]\n╷\n│ Error: deleting EC2 Subnet (subnet-0a1b): operation error EC2: DeleteSubnet, https response error StatusCode: 403, api error ExpiredToken: The security token included in the request is expired\n╵',
      ),
      3,
      'aws_subnet.private',
    ],
    [
      'the AWS CLI',
      times(
        6,
        () =>
          '+ aws cloudformation delete-stack --stack-name preview-7\n\nAn error occurred (ExpiredToken) when calling the DeleteStack operation: The security token included in the request is expired',
      ),
      6,
      'preview-7',
    ],
    [
      'gcloud',
      times(
        3,
        () =>
          '+ gcloud container clusters delete ci-7 --quiet\nERROR: (gcloud.container.clusters.delete) ResponseError: code=401, message=Request had invalid authentication credentials.',
      ),
      3,
      'ci-7',
    ],
    [
      'the Azure CLI, over several resources',
      times(
        3,
        (n) =>
          `Deleting rg-${n}\nERROR: (ExpiredAuthenticationToken) The access token expiry UTC time is earlier than current UTC time.\nCode: ExpiredAuthenticationToken`,
      ),
      3,
      'rg-3',
    ],
    [
      'client-go, announced only once',
      `Cleaning up namespace "e2e-7"\n${times(20, (n) => `I0302 10:00:${10 + n}.000000 wait.go:88] attempt ${n} got error: Unauthorized`)}`,
      20,
      'e2e-7',
    ],
    [
      'a REST client',
      times(4, (n) => `DELETE https://api.example.com/v1/sandboxes/s7: 401 Unauthorized (try ${n})`),
      4,
      '/v1/sandboxes/s7',
    ],
  ])('from %s', async (_, output, count, resource) => {
    const report = await failing(output)
    expect(outline(report)).toEqual(['cause auth.teardown-loop'])
    expect(report.findings[0]).toMatchObject({ count, transient: false })
    expect(report.findings[0].summary).toContain(resource ? `\`${resource}\`` : 'what it should have removed')
  })

  it('when only the step says that it is a teardown', async () => {
    const report = await failing(
      times(3, () => 'Error: Unauthorized'),
      'make destroy-preview',
    )
    expect(outline(report)).toEqual(['cause auth.teardown-loop'])
  })

  it("when each test's fixture fails to clean up", async () => {
    const sections = times(
      3,
      (n) =>
        `______ ERROR at teardown of test_${n} ______\n>   api.close()\nE   ApiException: (401)\nE   Reason: Unauthorized\n\ntests/conftest.py:20: ApiException`,
    )
    const report = await failing(
      `===== test session starts =====\n===== ERRORS =====\n${sections}\n===== 3 passed, 3 errors in 9.1s =====`,
    )
    expect(outline(report)).toEqual(['cause auth.teardown-loop'])
    expect(report.findings[0]).toMatchObject({ count: 3, tests: ['test_1', 'test_2', 'test_3'] })
  })
})

describe('it is no loop', () => {
  it.each([
    ['once, however many lines that takes', KUBECTL],
    ['once, in a traceback', PYTHON],
    [
      'during a sync that also deletes',
      times(3, () => '+ aws s3 sync site s3://www --delete\nerror: 401 Unauthorized'),
    ],
    ['inside an image build', `Removing intermediate container 4be1\n${times(3, () => 'npm error code E401')}`],
    [
      'again and again while creating',
      times(4, () => '+ kubectl apply -f app.yaml\nerror: You must be logged in to the server (Unauthorized)'),
    ],
    [
      'while pushing, after something was deleted',
      `Deleting build/\nPushing image\n${times(3, () => 'error: 401 Unauthorized')}`,
    ],
  ])('when credentials are rejected %s', async (_, output) => {
    expect(outline(await failing(output))).toEqual(['cause auth.unauthorized'])
  })
})

it('is no loop because the script also cleans up, or Terraform destroyed something before', async () => {
  const refused = times(3, () => 'Error: Unauthorized')
  const destroyed = `a_b.c: Destroying... [id=1]\na_b.c: Destruction complete after 1s\n${times(9, (n) => `line ${n}`)}`
  expect(outline(await failing(refused, 'set -u\ntrap cleanup EXIT\n./smoke.sh'))).toEqual(['cause auth.unauthorized'])
  expect(outline(await failing(`${destroyed}\n${refused}`))).toEqual(['cause auth.unauthorized'])
})

describe('a loop that did not fail the job', () => {
  it('is recovered when the resource was deleted after all', async () => {
    const report = await diagnoseText(`${times(3, () => KUBECTL)}\n+ ./login.sh\nnamespace "pr-7" deleted\n`)
    expect(outline(report)).toEqual(['recovered auth.teardown-loop'])
  })

  it('stays a cause when it was something else that was deleted', async () => {
    const report = await diagnoseText(`${times(3, () => KUBECTL)}\nnamespace "pr-70" deleted\n`)
    expect(outline(report)).toEqual(['cause auth.teardown-loop'])
  })

  it('still warns of the leftover when its step passed', async () => {
    const report = await diagnoseText(actionsLog({ run: './teardown.sh || true', output: times(3, () => KUBECTL) }))
    expect(outline(report)).toEqual(['incidental auth.teardown-loop'])
    expect(report.findings[0].advice).toMatch(/^The credentials were rejected.*`namespace\/pr-7` is still running/)
  })
})

it("is read from a controller's events", async () => {
  const event =
    '9s (x48 over 20m) Warning CannotDeleteExternalResource Bucket/pr-7 delete failed: googleapi: Error 401: Invalid Credentials'
  expect((await diagnoseText(event)).findings).toMatchObject([
    { role: 'cause', cause: 'auth.teardown-loop', count: 48 },
  ])
})

it('is read from an object that is stuck deleting, and explains the wait for it', async () => {
  const bucket = (deletion: string) => `apiVersion: storage.example.com/v1
kind: Bucket
metadata:
${deletion}  name: pr-7
status:
  conditions:
  - message: 'observe failed: googleapi: Error 401: Invalid Credentials'
    reason: ReconcileError
`
  const output = 'error: timed out waiting for the condition on buckets/pr-7'
  const log = actionsLog({ run: 'kubectl delete bucket pr-7 --timeout 1m', output, exitCode: 1 })
  const stuck = await diagnoseFiles({
    'job.log': log,
    'b.yaml': bucket('  deletionTimestamp: "2026-03-02T10:00:00Z"\n'),
  })
  expect(outline(stuck)).toEqual(['cause auth.teardown-loop', 'consequence unknown'])
  expect(stuck.findings[0].title).toBe('The teardown of `bucket/pr-7` failed on rejected credentials (401)')
  expect(outline(await diagnoseFiles({ 'job.log': log, 'b.yaml': bucket('') }))).not.toContain(
    'cause auth.teardown-loop',
  )
})

it("reads Google's errors, and leaves out what Terraform did destroy", async () => {
  const { findings } = await failing(`google_a.x: Destroying... [id=a-1]
google_b.y: Destroying... [id=b-1]
google_a.x: Destruction complete after 3s
Error: Error when reading or editing B: googleapi: Error 401: Invalid Credentials, authError`)
  expect(findings[0].summary).toBe(
    'The request to delete was refused. So `google_b.y` (`b-1`) was left behind, and may still be there.',
  )
})

it('takes no variable or list of kinds for the name of what was left', async () => {
  for (const run of ['kubectl delete ns "$NS"', 'kubectl delete deploy,svc -l app=web']) {
    const { findings } = await failing('error: You must be logged in to the server (Unauthorized)', run)
    expect(findings[0].title).toBe('A teardown with `kubectl delete` failed on rejected credentials (401)')
  }
})

it.each([
  ['kubectl delete --timeout 60s namespace pr-9', 'The teardown of `namespace/pr-9`'],
  ['helm uninstall --timeout 5m --wait -n ci store', 'The teardown of `store`'],
  ['kubectl delete -f k8s/app.yaml', 'A teardown with `kubectl delete`'],
  ['curl -f -X DELETE https://api.example.com/vms/ci-3; exit', 'The teardown of `/vms/ci-3`'],
])("takes no flag's value or punctuation for a name in %s", async (run, subject) => {
  const { findings } = await failing('error: You must be logged in to the server (Unauthorized)', run)
  expect(findings[0].title).toBe(`${subject} failed on rejected credentials (401)`)
})

it('lists namesakes of two kinds apart, and one resource once however it is spelt', async () => {
  const output = ['web', 'deployment/web', 'service/web'].map((name) => `Deleting ${name}\nerror: 401 Unauthorized`)
  expect((await failing(output.join('\n'))).findings[0].summary).toContain(
    'So `deployment/web` and `service/web` were left',
  )
})

describe("kubectl's errors for the objects of one file", () => {
  const errors = times(
    2,
    () => 'error: You must be logged in to the server (error when deleting "a.yaml": Unauthorized)',
  )

  it.each([
    ['in a trace', times(3, () => `+ kubectl delete -f a.yaml\n${errors}`), './down.sh', 3],
    ['after an announcement', times(3, (n) => `Attempt ${n}/3\n${errors}`), './down.sh', 3],
    ['before a word of retrying', times(3, () => `${errors}\nretrying`), './down.sh', 3],
    ['in a step of one command', errors, 'kubectl delete -f a.yaml', 1],
  ])('are one attempt %s', async (_, output, run, count) => {
    const cause = count > 1 ? 'auth.teardown-loop' : 'auth.unauthorized'
    expect((await failing(output, run)).findings).toMatchObject([{ cause, count }])
  })
})

it("counts a fixture's logged attempts with its error when an assertion comes first", async () => {
  const error = 'HTTPError: 401 Client Error: Unauthorized for url: https://db.example.com/databases/ci-7'
  const { findings } = await failing(`==================== ERRORS ====================
__________ ERROR at teardown of test_two __________
test_b.py:5: in drop
    requests.delete(url).raise_for_status()
E   requests.exceptions.${error}
---------- Captured log teardown ----------
${times(3, () => `WARNING  fx:before_sleep.py:64 Retrying drop in 0 seconds as it raised ${error}.`)}
==================== FAILURES ====================
__________ test_two __________
test_b.py:13: in test_two
    assert 2 == 3
E   assert 2 == 3
========== 1 failed, 1 error in 1.30s ==========`)
  expect(findings.map(({ title }) => title)).toEqual([
    '`test_two` failed: `assert 2 == 3`',
    'The teardown of `databases/ci-7` failed 4 times on rejected credentials (401)',
  ])
})

describe('a command that deletes several things', () => {
  const refused = (command: string) => times(2, () => `+ ${command}\nerror: 401 Unauthorized`)

  it.each([
    ['kubectl delete pvc data -n ci logs --wait=false', '`pvc/data` and `pvc/logs`'],
    ['kubectl delete deployment/web "service/web" 2>/dev/null', '`deployment/web` and `service/web`'],
    ['helm uninstall shop cache; sleep 5', '`shop` and `cache`'],
    ['aws ec2 terminate-instances --instance-ids i-0a1 i-0b2 --region eu-west-1', '`i-0a1` and `i-0b2`'],
    ['kubectl delete ns pr-7 failed once', '`ns/pr-7`'],
  ])('names each: %s', async (command, names) => {
    expect((await failing(refused(command))).findings[0].summary).toContain(`So ${names} w`)
  })

  it.each([
    ['namespace "a1" deleted', 'cause'],
    ['namespace "a1" deleted\nnamespace "b2" deleted', 'recovered'],
  ])('has recovered only if all were deleted later: %j', async (later, role) => {
    const report = await failing(`${refused('kubectl delete ns a1 b2')}\n${later}`)
    expect(outline(report)).toContain(`${role} auth.teardown-loop`)
  })
})

describe('a refused poll is no attempt', () => {
  const poll = KUBECTL.replace('delete namespace pr-7 --wait=false', 'get namespace pr-7')
  const waiting = 'Waiting for pr-7 to be deleted\nerror: You must be logged in to the server (Unauthorized)'

  it.each([
    ['after one delete', [KUBECTL, poll, poll, poll], 'auth.unauthorized', 1],
    ['between deletes', [KUBECTL, poll, poll, KUBECTL, poll], 'auth.teardown-loop', 2],
    ['that a script announces', [KUBECTL, waiting, waiting], 'auth.unauthorized', 1],
  ])('%s', async (_, commands, cause, count) => {
    expect((await failing(commands.join('\n'))).findings[0]).toMatchObject({ cause, count })
  })
})
