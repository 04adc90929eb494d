import { BODY } from './messages.ts'

// Postgres's own limit.
const MAX_MESSAGE_BYTES = 2 ** 30

/** Cuts a stream into messages. Chunks are joined once a message is whole, so in linear time. */
export class MessageReader {
  #chunks: Buffer[] = []
  #size = 0

  push(chunk: Buffer): void {
    this.#chunks.push(chunk)
    this.#size += chunk.length
  }

  next(): Buffer | undefined {
    return this.#take(1)
  }

  /** The packets that open a connection have no type byte. */
  nextUntyped(): Buffer | undefined {
    return this.#take(0)
  }

  #take(lengthOffset: number): Buffer | undefined {
    if (this.#size < BODY) return undefined
    const total = lengthOffset + this.#front(BODY).readInt32BE(lengthOffset)
    if (total < BODY || total > MAX_MESSAGE_BYTES) throw new Error('invalid message length')
    if (this.#size < total) return undefined

    const front = this.#front(total)
    if (front.length === total) this.#chunks.shift()
    else this.#chunks[0] = front.subarray(total)
    this.#size -= total
    return front.subarray(0, total)
  }

  /** The first chunk, grown to at least `bytes`. */
  #front(bytes: number): Buffer {
    const [first] = this.#chunks
    if (first && first.length >= bytes) return first
    const joined = Buffer.concat(this.#chunks)
    this.#chunks = [joined]
    return joined
  }
}
