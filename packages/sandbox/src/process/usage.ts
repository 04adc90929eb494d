import { readdir, readFile, statfs } from 'node:fs/promises'
import { setTimeout } from 'node:timers/promises'
import type { SandboxLimits, StoppedBy } from '@runlore/contracts'
import { MAX_FILES, MB } from '../files.ts'

const INTERVAL_MS = 50
const TICKS_PER_SECOND = 100
/** bubblewrap's init and the supervising shell. */
const OWN_PROCESSES = 2

async function usageOf(folder: string): Promise<{ ticks: number; threads: number; kb: number }> {
  // A process may end at any moment.
  const read = (name: string): Promise<string> =>
    readFile(`${folder}/${name}`, 'latin1').catch(() => '')
  const [stat, status] = await Promise.all([read('stat'), read('status')])
  const sum = (values: (string | undefined)[]): number =>
    values.reduce((total, value) => total + Number(value ?? 0), 0)
  const fields = (names: RegExp): number => sum(Array.from(status.matchAll(names), ([, n]) => n))
  // Its own user and system time, and those of the children that it has waited for.
  const times = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
  return {
    ticks: sum(times.slice(11, 15)),
    threads: fields(/^Threads:\s*(\d+)/gm),
    kb: fields(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm),
  }
}

async function exceeded(root: string, limits: SandboxLimits): Promise<StoppedBy | undefined> {
  const [names, disk] = await Promise.all([readdir(`${root}/proc`), statfs(`${root}/tmp`)])
  const pids = names.filter((name) => /^\d+$/.test(name))
  const all = await Promise.all(pids.map((pid) => usageOf(`${root}/proc/${pid}`)))
  const total = (key: 'ticks' | 'threads' | 'kb'): number =>
    all.reduce((sum, usage) => sum + usage[key], 0)
  if (total('threads') > limits.processes + OWN_PROCESSES) return 'processes'
  if (total('kb') * 1024 > limits.memoryMb * MB) return 'memory'
  if (total('ticks') > limits.cpuSeconds * TICKS_PER_SECOND) return 'cpu'
  // An empty file takes none of the folder's size, but it does take the kernel's memory.
  return disk.files - disk.ffree > 10 * MAX_FILES ? 'disk' : undefined
}

/**
 * The kernel's limits hold for each process apart, so this adds them up, from the /proc of the
 * sandbox whose first process is `pid`. Resolves with the first limit that the sum passes.
 */
export async function watchUsage(
  pid: number,
  limits: SandboxLimits,
  ended: AbortSignal,
): Promise<StoppedBy | undefined> {
  for (;;) {
    await setTimeout(INTERVAL_MS)
    if (ended.aborted) return undefined
    const limit = await exceeded(`/proc/${pid}/root`, limits).catch(() => undefined)
    if (limit && !ended.aborted) return limit
  }
}
