import type { DiagnosticForm } from '../form.js'
import { BEAM } from './beam.js'
import { BUNDLERS } from './bundlers.js'
import { C_FAMILY } from './c-family.js'
import { CONFIGURATION } from './configuration.js'
import { DOCUMENTS } from './documents.js'
import { DOTNET } from './dotnet.js'
import { FORMATTERS } from './formatters.js'
import { GENERIC } from './generic.js'
import { GO } from './go.js'
import { JAVASCRIPT } from './javascript.js'
import { JVM } from './jvm.js'
import { OTHER_COMPILERS } from './other-compilers.js'
import { PYTHON } from './python.js'
import { SCRIPTING } from './scripting.js'

/** The first form that fits a line reads it, so those that borrow another's shape come before it. */
export const DIAGNOSTIC_FORMS: readonly DiagnosticForm[] = [
  ...FORMATTERS,
  ...CONFIGURATION,
  ...JAVASCRIPT,
  ...BUNDLERS,
  ...SCRIPTING,
  ...PYTHON,
  ...C_FAMILY,
  ...GO,
  ...JVM,
  ...DOTNET,
  ...BEAM,
  ...OTHER_COMPILERS,
  ...DOCUMENTS,
  ...GENERIC,
]
