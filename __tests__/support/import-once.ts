const { importOutsideSandbox } = globalThis as { importOutsideSandbox?: (url: string) => Promise<never> | undefined }

/** False in a script, and while Jest watches for edits. */
export const OUTLIVES_TEST_FILES = importOutsideSandbox !== undefined

/**
 * Imports a file of the repository once for each of Jest's workers, where a plain import would load and warm it up
 * again for each test file. It then runs outside the sandbox, whose classes, such as `Error`, are other objects.
 */
export function importOnce<Module>(path: string): Promise<Module> {
  const url = new URL(`../../${path}`, import.meta.url).href
  return importOutsideSandbox?.(url) ?? import(url)
}
