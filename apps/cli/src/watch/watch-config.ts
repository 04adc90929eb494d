import { dirname, relative, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf, SetupError, unlessAborted } from '@runlore/contracts'
import { explainDatabaseError } from '@runlore/log'
import { CONFIG_FILES, findConfigFile, loadConfig } from '../load-config.ts'
import type { LoadedConfig } from '../plugins/load.ts'
import { trackSources } from './sources.ts'
import { createStamps, foldersUnder } from './stamps.ts'

const POLL_MS = 150
/** An editor may save in several steps, and several files at once. */
const QUIET_MS = 50
const LOAD_SECONDS = 30

export interface WatchedConfig {
  load: () => Promise<LoadedConfig>
  /** Hands each saved config to `serve`, and reports how that went. Returns a function that stops it. */
  follow(serve: (config: LoadedConfig) => Promise<void>): () => Promise<void>
}

export function watchConfig(): WatchedConfig {
  const files = createStamps()
  /** Watched only while an import cannot be found. */
  const folders = createStamps()
  const sources = trackSources((file) => files.add(file))
  let folder = resolve('.')
  let hasFile = false
  let lastFault: string | undefined

  function load(): Promise<LoadedConfig> {
    if (!process.env['RUNLORE_CONFIG']) for (const file of CONFIG_FILES) files.add(resolve(file))
    if (hasFile && !findConfigFile()) throw new SetupError('The config file is gone.')
    return loadConfig((file) => {
      hasFile = true
      folder = dirname(file)
      return sources.renew(file)
    })
  }

  async function loadInTime(stopping: AbortSignal): Promise<LoadedConfig> {
    const late = AbortSignal.timeout(LOAD_SECONDS * 1000)
    return unlessAborted(load(), AbortSignal.any([stopping, late])).catch((error: unknown) => {
      throw late.aborted ? new SetupError(`It did not load within ${LOAD_SECONDS} s.`) : error
    })
  }

  function report(error: unknown, wasSaved: boolean): void {
    const fault = messageOf(explainDatabaseError(error))
    if (/Cannot find/.test(fault)) for (const each of foldersUnder(folder)) folders.add(each)
    if (wasSaved || fault !== lastFault)
      console.error(`${fault}\nThe last good config still serves.`)
    lastFault = fault
  }

  return {
    load,
    follow(serve) {
      const stopping = new AbortController()
      const { signal } = stopping
      const rest = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {})

      async function keepFollowing(): Promise<void> {
        for (; !signal.aborted; await rest(POLL_MS)) {
          const [saved] = files.takeChanged()
          if (!saved && folders.takeChanged().length === 0) continue
          do await rest(QUIET_MS)
          while (files.takeChanged().length > 0)
          folders.clear()
          try {
            await serve(await loadInTime(signal))
            lastFault = undefined
            console.log(`Reloaded the config${saved ? `: ${relative('.', saved)} changed` : ''}.`)
          } catch (error) {
            if (!signal.aborted) report(error, saved !== undefined)
          }
        }
      }

      const following = keepFollowing()
      return () => {
        stopping.abort()
        return following
      }
    },
  }
}
