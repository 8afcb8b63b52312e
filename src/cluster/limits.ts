import { MIB } from '../basics/bytes.js'

/** docs/collecting.md lists these. */
export const DEFAULT_LIMITS = {
  totalSeconds: 90,
  commandSeconds: 20,
  /** Of what one command prints. */
  answerBytes: 64 * MIB,
  /** Of one list of objects. */
  fileBytes: 8 * MIB,
  containers: 40,
  logLines: 2000,
  logBytes: MIB / 4,
  lineLength: 16_000,
}

export type Limits = Readonly<typeof DEFAULT_LIMITS>
