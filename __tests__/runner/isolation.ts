type Interfaces = Record<string, readonly { readonly internal: boolean }[] | undefined>

/** Takes what `os.networkInterfaces` gives, which is every interface that is up and has an address. */
export function assertOnlyLoopback(interfaces: Interfaces): void {
  const outward = Object.keys(interfaces).filter((name) => interfaces[name]?.some(({ internal }) => !internal))
  if (outward.length > 0) {
    throw new Error(`Refusing to run while ${outward.join(', ')} is up. Use the test's script in scripts/.`)
  }
}
