import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { freePort } from '@runlore/testing'

const MAIN = join(import.meta.dirname, '../../../apps/cli/src/main.ts')

/** A place in the fleet. The process in it changes with every restart. */
export interface Member {
  name: string
  url: string
  /** The model API key of its present process, which no other process has. */
  caller: string
  signal(signal: 'SIGSTOP' | 'SIGCONT'): void
  /** kill -9, and then a new process. */
  replace(): Promise<void>
}

export interface Fleet {
  apis: Member[]
  workers: Member[]
  /** The model API key of each worker that has ever run, by its id. */
  callers: Map<string, string>
  /** Processes that exited without being killed. */
  exits: string[]
  start(): Promise<void>
  command(...args: string[]): Promise<unknown>
  kill(): void
}

export function createFleet(cwd: string, settings: Record<string, string>): Fleet {
  const env = { PATH: process.env['PATH'], ...settings }
  const alive = new Set<ChildProcess>()
  let started = 0
  let killed = false

  async function launch(role: string, port: number, caller: string): Promise<ChildProcess> {
    if (killed) throw new Error('The fleet has been shut down.')
    const child = spawn(process.execPath, [MAIN, role], {
      cwd,
      env: { ...env, PORT: String(port), RUNLORE_COMPATIBLE_KEY: caller },
    })
    alive.add(child)
    let tail = ''
    const ready = Promise.withResolvers<ChildProcess>()
    function read(chunk: Buffer): void {
      tail = (tail + chunk.toString()).slice(-2000)
      const id = /worker (\S+) is ready/.exec(tail)?.[1]
      if (id) fleet.callers.set(id, caller)
      if (id ?? tail.includes('is listening')) ready.resolve(child)
    }
    child.stdout.on('data', read)
    child.stderr.on('data', read)
    child.once('close', () => {
      if (alive.delete(child)) fleet.exits.push(`${caller}: ${tail}`)
      ready.reject(new Error(`${caller} did not start: ${tail}`))
    })
    return ready.promise
  }

  async function addMember(role: 'api' | 'worker', number: number): Promise<Member> {
    const port = role === 'api' ? await freePort() : 0
    let child: ChildProcess | undefined
    const member: Member = {
      name: `${role} ${number}`,
      url: `http://127.0.0.1:${port}`,
      caller: '',
      signal: (signal) => void child?.kill(signal),
      async replace() {
        if (child && alive.delete(child) && child.kill('SIGKILL')) await once(child, 'close')
        member.caller = `${role}-${number}-process-${++started}`
        child = await launch(role, port, member.caller)
      },
    }
    await member.replace()
    return member
  }

  const fleet: Fleet = {
    apis: [],
    workers: [],
    callers: new Map(),
    exits: [],
    async start() {
      ;[fleet.apis, fleet.workers] = await Promise.all([
        Promise.all([1, 2].map((number) => addMember('api', number))),
        Promise.all([1, 2, 3].map((number) => addMember('worker', number))),
      ])
    },
    command: (...args) => promisify(execFile)(process.execPath, [MAIN, ...args], { cwd, env }),
    kill() {
      killed = true
      for (const child of alive) child.kill('SIGKILL')
      alive.clear()
    },
  }
  return fleet
}
