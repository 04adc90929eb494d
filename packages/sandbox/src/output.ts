import type { SandboxLimits, StoppedBy } from '@runlore/contracts'
import type { ExecutionResult, Files } from './backend.ts'

export type Channel = 'stdout' | 'stderr'

/** A program's two channels, which share one limit. */
export class Output {
  readonly #chunks: Record<Channel, Uint8Array[]> = { stdout: [], stderr: [] }
  #room: number

  constructor(limits: SandboxLimits) {
    this.#room = limits.outputKb * 1024
  }

  /** Keeps what fits, and says whether all of it did. */
  add(channel: Channel, bytes: Uint8Array): boolean {
    if (this.#room > 0) this.#chunks[channel].push(bytes.subarray(0, this.#room))
    this.#room -= bytes.length
    return this.#room >= 0
  }

  text(channel: Channel): string {
    return Buffer.concat(this.#chunks[channel]).toString()
  }

  exited(exitCode: number | null, files: Files): ExecutionResult {
    return { stdout: this.text('stdout'), stderr: this.text('stderr'), exitCode, files }
  }

  stopped(stoppedBy: StoppedBy): ExecutionResult {
    return { ...this.exited(null, new Map()), stoppedBy }
  }
}
