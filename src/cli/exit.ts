/** `checkFailed`: `--fail-on` was met, or a rule failed its examples. */
export const EXIT = { done: 0, checkFailed: 1, notDone: 2 } as const
