import { actions } from './ci/actions.js'
import { stages } from './ci/stages.js'
import { tekton } from './ci/tekton.js'
import { eventDocuments } from './kubernetes/event-documents.js'
import { eventRows } from './kubernetes/event-rows.js'
import type { Format } from './reader.js'
import { successes } from './successes.js'
import { pytest } from './tests/pytest.js'

/** Outer structure comes first. A record that one reader quotes is kept from those after it. */
export const FORMATS: readonly Format[] = [actions, tekton, stages, pytest, eventRows, eventDocuments, successes]
