import type { Behaviour, Call } from './operation.ts'

/** An operation that the function has called, and whose value it has not been given yet. */
export interface Pending {
  call: Call
  key: string
  behaviour: Behaviour
  /** The order of the last outcome that the function had been given when it made the call. */
  after: number
  /** Until something awaits it, it cannot be what holds the function up. */
  isAwaited: boolean
  resolve(value: unknown): void
  reject(error: unknown): void
}

/** A promise that tells when it is first awaited. */
class Watched extends Promise<unknown> {
  static override readonly [Symbol.species] = Promise
  onAwait: () => void = () => {}

  // oxlint-disable-next-line unicorn/no-thenable -- It is a promise.
  override then<Value = unknown, Caught = never>(
    onValue?: ((value: unknown) => Value | PromiseLike<Value>) | null,
    onError?: ((error: unknown) => Caught | PromiseLike<Caught>) | null,
  ): Promise<Value | Caught> {
    this.onAwait()
    return super.then(onValue, onError)
  }
}

export function createPending(
  fields: Pick<Pending, 'call' | 'key' | 'behaviour' | 'after'>,
  onAwait: () => void,
): { pending: Pending; promise: Promise<unknown> } {
  const pending = { ...fields, isAwaited: false } as Pending
  const promise = new Watched((resolve, reject) => Object.assign(pending, { resolve, reject }))
  // It may fail before the function comes to await it, which is no stray rejection.
  promise.catch(() => {})
  promise.onAwait = () => {
    pending.isAwaited = true
    onAwait()
  }
  return { pending, promise }
}
