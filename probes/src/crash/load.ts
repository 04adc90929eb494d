import type { Event, Run } from '@runlore/contracts'
import type { Client } from './client.ts'
import { inputOf } from './model.ts'

export const RUNS_PER_SESSION = 4

/** A run that the API has acknowledged. */
export interface Order {
  number: number
  id: string
  userId: string
  /** What its SSE reader was sent. */
  seen: Event[]
}

/**
 * Sends the runs of one session, each as soon as the one before is acknowledged, so that they queue
 * up behind each other. Resolves when their readers have seen them all end.
 */
export async function driveSession(
  client: Client,
  numbers: number[],
  acknowledged: Order[],
): Promise<void> {
  const userId = `user-${numbers[0]}`
  const readers: Promise<void>[] = []
  for (const number of numbers) {
    const request = { agent: 'clerk', userId, sessionId: 'orders', input: inputOf(number) }
    const { id } = await client.post<Run>('/v1/runs', request, `order-${number}`)
    const order: Order = { number, id, userId, seen: [] }
    acknowledged.push(order)
    const reader = client.follow(id, order.seen)
    // It is awaited below, but may fail before then.
    reader.catch(() => {})
    readers.push(reader)
  }
  await Promise.all(readers)
}

export function chunks<T>(items: T[], size: number): T[][] {
  const count = Math.ceil(items.length / size)
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size))
}
