import { lookup } from 'node:dns'
import type { LookupFunction } from 'node:net'
import type * as Undici from 'undici'
import type { Agent, RequestInit, Response } from 'undici'
import { type AllowedHost, bareHost, isPublicAddress, judgeDestination } from './address-rule.ts'

export class AddressRefused extends Error {
  override readonly name = 'AddressRefused'

  constructor(hostname: string) {
    const host = bareHost(hostname)
    super(`${host} is not a public address. To call it, add it to RUNLORE_ALLOW_HOSTS.`)
  }
}

/** The way out for requests whose URL came through the API rather than from the config. */
export interface Outbound {
  /** Rejects with `AddressRefused`, for the URL itself or for one that it redirects to. */
  fetch(url: string, init?: Omit<RequestInit, 'dispatcher'>): Promise<Response>
  /** Why `fetch` is sure to refuse this URL, found without a look-up. */
  refusal(url: string): string | undefined
  close(): Promise<void>
}

/** Where Node's own `fetch` finds its connections, and so a proxy that has been set for it. */
const NODES_DISPATCHER = Symbol.for('undici.globalDispatcher.1')

let loading: Promise<typeof Undici> | undefined

/** On first use, to keep start-up quick. It replaces Node's dispatcher, which is put back. */
async function loadUndici(): Promise<typeof Undici> {
  // Node sets its own up when it first needs any part of `fetch`.
  Reflect.construct(Headers, [])
  const nodes: unknown = Reflect.get(globalThis, NODES_DISPATCHER)
  const undici = await import('undici')
  Reflect.set(globalThis, NODES_DISPATCHER, nodes)
  return undici
}

export function createOutbound(allowed: AllowedHost[]): Outbound {
  let agent: Promise<Agent> | undefined
  return {
    async fetch(url, init) {
      const { fetch } = await (loading ??= loadUndici())
      const dispatcher = await (agent ??= createAgent(allowed))
      return fetch(url, { ...init, dispatcher }).catch((error: unknown) => {
        throw error instanceof Error && error.cause instanceof AddressRefused ? error.cause : error
      })
    },
    refusal(url) {
      const parsed = new URL(url)
      const refused = judgeDestination(parsed, allowed) === 'refuse'
      return refused ? new AddressRefused(parsed.hostname).message : undefined
    },
    async close() {
      await (await agent)?.destroy()
    },
  }
}

// The check is part of making a connection, so a redirect meets it too, and a name cannot resolve
// to one address when it is checked and to another when it is used.
async function createAgent(allowed: AllowedHost[]): Promise<Agent> {
  const undici = await (loading ??= loadUndici())
  const connectors = {
    allow: undici.buildConnector({}),
    resolve: undici.buildConnector({ lookup: lookUpPublic }),
  }
  return new undici.Agent({
    connect(options, callback) {
      const verdict = judgeDestination(options, allowed)
      if (verdict !== 'refuse') return connectors[verdict](options, callback)
      queueMicrotask(() => callback(new AddressRefused(options.hostname), null))
    },
  })
}

const lookUpPublic: LookupFunction = (hostname, options, callback) => {
  lookup(hostname, { ...options, all: true }, (error, addresses) => {
    if (error) return callback(error, [])
    const [first] = addresses
    if (!first || !addresses.every(({ address }) => isPublicAddress(address))) {
      return callback(new AddressRefused(hostname), [])
    }
    if (options.all) callback(null, addresses)
    else callback(null, first.address, first.family)
  })
}
