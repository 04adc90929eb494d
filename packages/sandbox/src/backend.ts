import type { SandboxLanguage, SandboxLimits, StoppedBy } from '@runlore/contracts'

/** By their paths within the working folder. */
export type Files = Map<string, Uint8Array>

export interface Execution {
  language: SandboxLanguage
  code: string
  files: Files
  limits: SandboxLimits
  signal: AbortSignal
}

export interface ExecutionResult {
  stdout: string
  stderr: string
  /** Null if a limit stopped the program. */
  exitCode: number | null
  stoppedBy?: StoppedBy
  /** The working folder's regular files at the end. Empty if a limit stopped the program. */
  files: Files
}

export interface SandboxBackend {
  name: string
  languages: readonly SandboxLanguage[]
  /** Why it cannot be used on this machine, and what to do. Undefined if it can. */
  check(): Promise<string | undefined>
  /**
   * Whatever the code does is a result. This rejects only if the back end itself fails, or with the
   * signal's reason, and in every case settles after all that it started has ended.
   */
  execute(execution: Execution): Promise<ExecutionResult>
}
