import { execFile, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import { promisify } from 'node:util'
import type { SandboxConfig } from '@runlore/contracts'
import type { Execution, SandboxBackend } from '../backend.ts'
import { diskBytes, MB } from '../files.ts'
import { findProgram } from './find-program.ts'
import { GRACE_SECONDS, supervise } from './supervise.ts'
import { tryOut } from './try-out.ts'

/** Both engines copy these from the host unless they are set, and a proxy's URL can hold a key. */
const PROXY_VARIABLES = ['http', 'https', 'ftp', 'all', 'no']
  .map((scheme) => `${scheme}_proxy`)
  .flatMap((name) => [name, name.toUpperCase()])

function runArguments(execution: Execution, { runtime }: SandboxConfig): string[] {
  const { cpuSeconds, memoryMb, processes } = execution.limits
  const disk = diskBytes(execution)
  // gVisor and microVMs are charged to the container for their own memory and threads.
  const memory = (memoryMb + (runtime ? 64 : 0)) * MB + disk
  const pids = runtime ? 128 + 16 * processes : processes + 8
  const cpu = Math.ceil(cpuSeconds) + 1
  return [
    ['--rm', '--interactive', '--pull=never', '--log-driver=none', '--stop-timeout=0'],
    runtime ? [`--runtime=${runtime}`] : [],
    ['--network=none', '--read-only', '--user=65534:65534', '--hostname=sandbox'],
    ['--cap-drop=ALL', '--security-opt=no-new-privileges'],
    [`--memory=${memory}`, `--memory-swap=${memory}`, `--pids-limit=${pids}`, '--cpus=1'],
    [`--ulimit=cpu=${cpu}:${cpu + 1}`, '--ulimit=nofile=256:256', '--ulimit=core=0:0'],
    [`--tmpfs=/tmp:rw,size=${disk},mode=1777`, '--shm-size=1m', '--workdir=/tmp'],
    PROXY_VARIABLES.map((name) => `--env=${name}=`),
    ['--label=runlore.sandbox=true', '--entrypoint=timeout'],
  ].flat()
}

export function containerBackend(config: SandboxConfig): SandboxBackend {
  const [command, ...flags] = config.command ?? [findProgram('podman') ? 'podman' : 'docker']
  const { image } = config
  const program = (): string => findProgram(command) ?? command
  const engine = (...args: string[]): Promise<{ stdout: string }> =>
    promisify(execFile)(command, [...flags, ...args], { timeout: GRACE_SECONDS * 1000 })

  const backend: SandboxBackend = {
    name: 'container',
    languages: ['javascript', 'python'],
    async check() {
      if (!image) return 'The container back end has no image. Set sandbox.image.'
      if (!findProgram(command)) {
        return `There is no "${command}". Install podman or docker, or set sandbox.command.`
      }
      const problem = await tryOut(backend, config.limits)
      return problem && `${problem} See that "${command} run ${image}" works, with no pull.`
    },
    async execute(execution) {
      if (!image) throw new Error('The container back end has no image. Set sandbox.image.')
      const name = `runlore-sandbox-${randomUUID()}`
      const options = [
        `--name=${name}`,
        ...runArguments(execution, config),
        // podman would copy the host's /etc/hosts.
        ...(basename(command).startsWith('podman') ? ['--no-hosts'] : []),
      ]
      // With `timeout` as its first process, a container ends even if its worker is killed.
      const deadline = ['-s', 'KILL', String(Math.ceil(execution.limits.seconds) + GRACE_SECONDS)]
      return supervise(execution, {
        watchInside: true,
        start: (script) =>
          spawn(program(), [...flags, 'run', ...options, image, ...deadline, 'sh', '-c', script], {
            // podman leaves a file named "oom" in its working folder, if it can write there.
            ...(process.platform === 'linux' && { cwd: '/proc' }),
            detached: process.platform !== 'win32',
          }),
        async remove() {
          // It fails if --rm came first. Otherwise the deadline and --rm remain.
          await engine('rm', '--force', '--volumes', name).catch(() => {})
        },
      })
    },
  }
  return backend
}
