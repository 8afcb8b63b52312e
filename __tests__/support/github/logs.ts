// Short logs whose verdicts are beyond doubt, for tests that are about GitHub and not about diagnosis.
import { minute, type Artifact } from './world.js'

/** A job log as GitHub stores it: one step that printed `lines`, in the run's first minute. */
export function jobLog(...lines: string[]): string {
  return stepLog(['make check'], [], lines)
}

/** The same for a script that printed `lines` and then failed. */
export function scriptLog(script: string[], ...lines: string[]): string {
  return stepLog(script, ['shell: /usr/bin/bash -e {0}'], [...lines, '##[error]Process completed with exit code 1.'])
}

function stepLog(script: string[], settings: string[], output: string[]): string {
  const time = minute(1).replace('Z', '.0000000Z')
  const lines = [`##[group]Run ${script[0]}`, ...script, ...settings, '##[endgroup]', ...output]
  return lines.map((line) => `${time} ${line}\n`).join('')
}

/** The step in which actions/upload-artifact uploaded these, to add to a job's log. */
export function uploadStep(...artifacts: Pick<Artifact, 'id' | 'name'>[]): string {
  const time = minute(9).replace('Z', '.0000000Z')
  const lines = artifacts.flatMap(({ id, name }) => [
    '##[group]Run actions/upload-artifact@v4',
    'with:',
    `  name: ${name}`,
    '##[endgroup]',
    `Artifact ${name}.zip successfully finalized. Artifact ID ${id}`,
    `Artifact ${name} has been successfully uploaded! Final size is 512 bytes. Artifact ID is ${id}`,
  ])
  return lines.map((line) => `${time} ${line}\n`).join('')
}

export const DNS_ERROR = 'curl: (6) Could not resolve host: example.test'
export const REFUSED_ERROR = 'curl: (7) Failed to connect to db.test port 5432: Connection refused'

export const DNS_LOG = jobLog(DNS_ERROR, '##[error]Process completed with exit code 6.')
export const REFUSED_LOG = jobLog(REFUSED_ERROR, '##[error]Process completed with exit code 7.')
/** Says that the job failed, and leaves the reason to other files. */
export const TERSE_LOG = jobLog('##[error]Process completed with exit code 1.')

/** A transient failure. */
export const OUTAGE_LOG = jobLog(
  'npm error code E503',
  'npm error 503 Service Unavailable - GET https://packages.example.com/left-pad',
  '##[error]Process completed with exit code 1.',
)

export const PYTEST_LOG = jobLog(
  '============================= test session starts ==============================',
  'collected 2 items',
  '',
  'tests/test_cart.py .F                                                    [100%]',
  '',
  '=================================== FAILURES ===================================',
  '__________________________________ test_total __________________________________',
  '',
  '    def test_total():',
  '>       assert total([1, 2]) == 4',
  'E       assert 3 == 4',
  '',
  'tests/test_cart.py:12: AssertionError',
  '=========================== short test summary info ============================',
  'FAILED tests/test_cart.py::test_total - assert 3 == 4',
  '========================= 1 failed, 1 passed in 0.03s ==========================',
  '##[error]Process completed with exit code 1.',
)
