import { spawn } from 'node:child_process'
import type { Readable, Writable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { type SandboxConfig, sandboxLanguageSchema } from '@runlore/contracts'
import type { Execution, SandboxBackend } from '../backend.ts'
import { diskBytes, MB } from '../files.ts'
import { findProgram } from './find-program.ts'
import { INTERPRETERS, SYSTEM_PATH } from './script.ts'
import { seccompFilter } from './seccomp.ts'
import { supervise } from './supervise.ts'
import { tryOut } from './try-out.ts'
import { watchUsage } from './usage.ts'

const NOBODY = 65534
/** Not all of /usr, where applications are often deployed with their secrets. */
const SYSTEM = [
  ['/bin', '/lib', '/lib64', '/usr/bin', '/usr/lib', '/usr/lib64', '/usr/local/bin'],
  ['/usr/local/lib', '/usr/share/nodejs', '/usr/share/zoneinfo', '/etc/alternatives'],
  ['/etc/ld.so.cache'],
].flat()
/** The kernel's limits lie above the watched ones, so that it is known which one was passed. */
const SPARE_PROCESSES = 8
/** Threads' stacks and Node's reserves count as data, though they are hardly touched. */
const SPARE_DATA_MB = 192

function argumentsFor(execution: Execution, script: string): string[] {
  const { cpuSeconds, memoryMb, processes } = execution.limits
  const cpu = Math.ceil(cpuSeconds) + 1
  return [
    ['--unshare-all', '--unshare-user', '--disable-userns', '--hostname', 'sandbox'],
    ['--die-with-parent', '--new-session', '--info-fd', '3', '--seccomp', '4'],
    SYSTEM.flatMap((path) => ['--ro-bind-try', path, path]),
    ['--proc', '/proc', '--dev', '/dev', '--size', String(MB), '--tmpfs', '/dev/shm'],
    ['--size', String(diskBytes(execution)), '--tmpfs', '/tmp'],
    ['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', '/tmp'],
    ['--setenv', 'PATH', SYSTEM_PATH.join(':')],
    // Set inside the user namespace, the process limit counts this sandbox's processes alone.
    ['prlimit', `--nproc=${processes + SPARE_PROCESSES}`, `--cpu=${cpu}:${cpu + 1}`],
    [`--data=${(memoryMb + SPARE_DATA_MB) * MB}`, '--nofile=256', '--core=0', '--msgqueue=0'],
    ['sh', '-c', script],
  ].flat()
}

export function bubblewrapBackend(config: SandboxConfig): SandboxBackend {
  const [command, ...flags] = config.command ?? ['bwrap']
  const backend: SandboxBackend = {
    name: 'bubblewrap',
    languages: sandboxLanguageSchema.options.filter((language) =>
      findProgram(INTERPRETERS[language], SYSTEM_PATH),
    ),
    async check() {
      if (process.platform !== 'linux' || !seccompFilter()) {
        return 'bubblewrap needs Linux on x64 or arm64. Choose another sandbox.backend.'
      }
      if (!findProgram(command)) return `There is no "${command}". Install bubblewrap.`
      if (backend.languages.length === 0) {
        return `Neither python3 nor node is in ${SYSTEM_PATH.join(', ')}. Install one there.`
      }
      const problem = await tryOut(backend, config.limits)
      return problem && `${problem} Use bubblewrap 0.8 or newer, and allow user namespaces.`
    },
    execute(execution) {
      let info = Promise.resolve('')
      return supervise(execution, {
        watchInside: false,
        start(script) {
          const args = [...flags, ...argumentsFor(execution, script)]
          const child = spawn(findProgram(command) ?? command, args, {
            cwd: '/',
            env: {},
            stdio: ['pipe', 'pipe', 'pipe', 'pipe', 'pipe'],
            // A Ctrl-C that drains the worker must not kill what it is waiting for.
            detached: true,
            // The kernel exempts root from the process limit, in a user namespace too.
            ...(process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY }),
          })
          info = text(child.stdio[3] as Readable).catch(() => '')
          const filter = child.stdio[4] as Writable
          filter.on('error', () => {}).end(seccompFilter())
          return child
        },
        watch(stop, ended) {
          void info
            .then((json) => Number(/"child-pid": *(\d+)/.exec(json)?.[1]))
            .then((pid) => watchUsage(pid, execution.limits, ended))
            .then((limit) => limit && stop(limit))
        },
      })
    },
  }
  return backend
}
