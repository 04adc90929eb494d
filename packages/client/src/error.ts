/** The API refused a request. `code` is stable, and `errors` names the fields at fault. */
export class RunloreError extends Error {
  override readonly name = 'RunloreError'
  readonly status: number
  readonly code: string
  readonly errors: { field: string; message: string }[]

  constructor(
    status: number,
    problem: { code?: string; detail?: string; errors?: RunloreError['errors'] },
  ) {
    super(problem.detail ?? `The server answered ${status}.`)
    this.status = status
    this.code = problem.code ?? 'http_error'
    this.errors = problem.errors ?? []
  }
}

/** A proxy in front of the API answers with something other than a problem document. */
export async function errorFrom(response: Response): Promise<RunloreError> {
  const problem: unknown = await response.json().catch(() => undefined)
  return new RunloreError(response.status, typeof problem === 'object' && problem ? problem : {})
}
