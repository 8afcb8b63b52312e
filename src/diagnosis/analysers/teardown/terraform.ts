import type { Resource } from './resources.js'

const ADDRESS = String.raw`(?<name>(?!data\.)[\w-]+\.[\w.[\]"/-]{1,300})`
const PROGRESS = new RegExp(
  String.raw`^\W{0,20}${ADDRESS}(?:: (?<state>Refreshing state|Destroying|Destruction complete)| will be destroyed)(?:\.\.\. \[id=(?<id>[^\]\s]{1,300})\])?`,
)
const MAX_RESOURCES = 200

/** Follows what Terraform or OpenTofu has yet to destroy, through one step. */
export class TerraformRun {
  private hasPlan = false
  private readonly resources = new Map<string, Resource>()

  get isDestroying(): boolean {
    return this.hasPlan && this.resources.size > 0
  }

  /** Before there is a plan, all that it has refreshed. */
  get remaining(): Resource[] {
    return [...this.resources.values()]
  }

  /** Takes in the lines since the last error. Says whether they show a run at work, which is then a new one. */
  read(lines: readonly string[]): boolean {
    const progress = lines.map((line) => PROGRESS.exec(line)?.groups).filter((groups) => groups !== undefined)
    for (const { name = '', state, id } of progress) {
      const isRefresh = state === 'Refreshing state'
      // A run refreshes everything, and only its plan says what is to go.
      if (!isRefresh && !this.hasPlan) this.resources.clear()
      if (isRefresh && this.hasPlan) continue
      this.hasPlan = !isRefresh
      if (state === 'Destruction complete') this.resources.delete(name)
      else if (this.resources.size < MAX_RESOURCES) this.resources.set(name, { name, id })
    }
    return progress.length > 0
  }
}
