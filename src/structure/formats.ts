import { actions } from './ci/actions.js'
import { changedFiles } from './changed-files.js'
import { azure } from './ci/azure.js'
import { buildkite } from './ci/buildkite.js'
import { checkouts } from './ci/checkout.js'
import { buildKit, compose } from './ci/docker.js'
import { gitlab } from './ci/gitlab.js'
import { hooks } from './ci/hooks.js'
import { jenkins } from './ci/jenkins.js'
import { rpm } from './ci/rpm.js'
import { stages } from './ci/stages.js'
import { tekton } from './ci/tekton.js'
import { travis } from './ci/travis.js'
import { fixOffers } from './diagnostics/fix-offers.js'
import { diagnostics } from './diagnostics/reader.js'
import { directories } from './directories.js'
import { describeOutput } from './kubernetes/describe.js'
import { uploads } from './ci/uploads.js'
import { documents } from './kubernetes/documents.js'
import { eventRows } from './kubernetes/event-rows.js'
import type { Format } from './reader.js'
import { junitXml } from './tests/junit-xml.js'
import { pytest } from './tests/pytest.js'
import { testRunners } from './tests/test-runners.js'
import { traces } from './traces/reader.js'

/** They alone say where steps begin and how they end. */
export const STEP_FORMATS: readonly Format[] = [actions, azure, travis, gitlab, jenkins, buildkite]
/** What these find counts even in a step that passed. */
export const LASTING_FORMATS: readonly Format[] = [uploads, checkouts, eventRows, describeOutput, documents]

/** Outer structure comes first. A record that one reader quotes is kept from those after it. */
export const FORMATS: readonly Format[] = [
  junitXml,

  ...STEP_FORMATS,
  uploads,
  checkouts,
  tekton,
  stages,
  buildKit,
  compose,
  hooks,
  rpm,
  directories,

  pytest,
  testRunners,

  changedFiles,
  traces,
  diagnostics,
  fixOffers,

  eventRows,
  describeOutput,
  documents,
]
