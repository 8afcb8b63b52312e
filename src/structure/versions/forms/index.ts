import type { VersionForm } from '../form.js'
import { JAVASCRIPT } from './javascript.js'
import { OTHER_PACKAGES } from './other-packages.js'
import { PYTHON } from './python.js'
import { RUNNER } from './runner.js'
import { TOOLS } from './tools.js'

export const VERSION_FORMS: readonly VersionForm[] = [...RUNNER, ...TOOLS, ...PYTHON, ...JAVASCRIPT, ...OTHER_PACKAGES]
