name: faultmark
description: Tells you why your CI run failed, in one pull request comment and in annotations.

branding:
  icon: crosshair
  color: red

inputs:
  github-token:
    description: The token for GitHub's API.
    default: ${{ github.token }}
  artifacts:
    description: >-
      Globs of the artifact names to read, one a line; `!` excludes and `none` reads none. By default, names that
      contain `log`, `event`, `junit`, `test-result`, `gather`, `diagnos` or `faultmark`, in any case.
  paths:
    description: Globs of local logs, folders or archives, one a line; `!` excludes.
  job-logs:
    description: Also read the logs of the run's failed jobs.
    default: 'true'
  run-id:
    description: The run to analyse. By default the triggering run under `workflow_run`, else this run.
  comment:
    description: Keep one comment on the pull request.
    default: 'true'
  issue:
    description: >-
      For runs with no pull request, such as a nightly one, keep one issue for each workflow and branch, closed when it
      passes. It needs `issues: write`.
    default: 'false'
  annotations:
    description: >-
      `check` (the Checks API), `workflow` (workflow commands) or `none`. `auto` tries the first and falls back to the
      second.
    default: auto
  history:
    description: >-
      Compare with earlier runs, to tell whose failure each cause is and which versions have moved, and to discount
      errors that the job also prints when it passes.
    default: 'true'
  rerun:
    description: >-
      The most automatic re-runs of the failed jobs, made only when every cause is transient. It needs `workflow_run`
      and `actions: write`.
    default: '0'
  fail-on:
    description: >-
      `cause` fails the step when a cause is found, `error` when something could not be read or published or there was
      nothing to read, and `never` in neither case.
    default: never
  config:
    description: >-
      An optional file of custom rules, ignores, redactions and limits. Under `workflow_run` and `pull_request_target`
      it is read from the default branch.
    default: .github/faultmark.yml
  name:
    description: Names the check. With the analysed workflow, and the job in job scope, it keys the comment and the issue.
    default: faultmark
  job-status:
    description: Context that has no environment variable. Leave it unset.
    default: ${{ job.status }}
  matrix-size:
    description: Context that has no environment variable. Leave it unset.
    default: ${{ strategy.job-total }}
  check-run-id:
    description: Context that has no environment variable. Leave it unset.
    default: ${{ job.check_run_id }}

outputs:
  cause:
    description: >-
      The verdict's cause id, such as `network.dns`; over several jobs, the cause that failed most of them. Empty when
      there is none.
  title:
    description: The verdict in one line. It quotes the log, so pass it to a script through `env`, never inside `run`.
  transient:
    description: '`true` when there is a cause and every cause is likely to clear on a re-run, else `false`.'
  fingerprint:
    description: The same for the same failure in another job or run. Empty when there is no cause.
  origin:
    description: >-
      Whose failure it is: `change` if any cause comes from the change, else the kind that every cause shares (`base`,
      `flaky` or `environment`), else `unknown`.
  report-path:
    description: The JSON report on disk, `faultmark-report.json` in a folder of its own.
  markdown-path:
    description: The comment's text on disk, to send elsewhere. It is written even when there is no comment.
  comment-url:
    description: The comment or the issue that this step wrote or resolved. Empty when there is none.

runs:
  using: node24
  main: dist/index.js
