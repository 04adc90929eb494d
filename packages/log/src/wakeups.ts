import type { Logger } from '@runlore/telemetry'
import { type Announcer, createAnnouncer } from './announcer.ts'
import type { Sql } from './connection.ts'
import type { Pools } from './pools.ts'

/**
 * What runlore.announce tells of: a stream's id, a task's name, the worker that lost a row, a run
 * that has ended or begun to wait, that some model has a new cool-down or line, and that some
 * schedule has changed.
 */
export type Topic = 'stream' | 'task' | 'revoked' | 'stopped' | 'models' | 'schedules'

export interface Watch {
  stop(): void
  /** Resolves when the key has been announced since the last call, or after `ms` at the latest. */
  changed(ms: number, signal?: AbortSignal): Promise<void>
}

/** Notifications only hurry a reader along. It must read the tables, and also poll them. */
export interface Wakeups extends Pick<Announcer, 'announce' | 'sent'> {
  on(topic: Topic, key: string, wake: () => void): () => void
  watch(topic: Topic, key: string): Watch
}

/** What runlore.announce raises, with its transaction's id as the detail. */
const ANNOUNCEMENT = 'RL001'

export function createWakeups(
  { sql, unpooled }: Record<'sql' | 'unpooled', Sql>,
  pools: Pools,
  logger: Logger,
): Wakeups {
  const listeners = new Map<string, Set<() => void>>()
  let listening: object | undefined

  function deliver(payload: string): void {
    const [topic, ...keys] = payload.split(' ')
    for (const key of keys) listeners.get(`${topic} ${key}`)?.forEach((wake) => wake())
  }

  const announcer = createAnnouncer(sql, deliver)
  pools.onNotice(({ code, detail = '', message = '' }) => {
    if (code === ANNOUNCEMENT) announcer.announceAfter(detail, message)
  })

  function hear(payload: string): void {
    if (!payload.endsWith(announcer.mark)) deliver(payload)
  }

  // Anything may have been announced while the connection was down.
  function wakeAll(): void {
    for (const wakes of listeners.values()) wakes.forEach((wake) => wake())
  }

  function listen(): void {
    if (listening) return
    const attempt = (listening = {})
    unpooled.listen('runlore', hear, wakeAll).catch((error: unknown) => {
      logger.debug({ error }, 'cannot listen for notifications; polling instead')
      if (listening !== attempt) return
      listening = undefined
      // The client reconnects by itself, but only once it has listened.
      setTimeout(() => listeners.size > 0 && listen(), 1000).unref()
    })
  }

  pools.onRenewal(() => {
    listening = undefined
    if (listeners.size > 0) listen()
  })

  const on: Wakeups['on'] = (topic, key, wake) => {
    listen()
    const name = `${topic} ${key}`
    const wakes = listeners.get(name) ?? new Set()
    listeners.set(name, wakes.add(wake))
    return () => {
      if (wakes.delete(wake) && wakes.size === 0) listeners.delete(name)
    }
  }

  function watch(topic: Topic, key: string): Watch {
    let announced = false
    let interrupt: (() => void) | undefined
    const stop = on(topic, key, () => {
      announced = true
      interrupt?.()
    })
    return {
      stop,
      async changed(ms, signal) {
        if (!announced && !signal?.aborted) {
          await new Promise<void>((resolve) => {
            const finish = (): void => {
              clearTimeout(timer)
              signal?.removeEventListener('abort', finish)
              resolve()
            }
            const timer = setTimeout(finish, ms)
            signal?.addEventListener('abort', finish)
            interrupt = finish
          })
        }
        announced = false
      },
    }
  }

  return { ...announcer, on, watch }
}
