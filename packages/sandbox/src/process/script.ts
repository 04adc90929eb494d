import type { Execution } from '../backend.ts'
import { PROGRAM } from '../files.ts'

export const INTERPRETERS = { javascript: 'node', python: 'python3' } as const
export const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin']

export function programName({ language }: Execution): string {
  return `${PROGRAM}.${language === 'python' ? 'py' : 'js'}`
}

/**
 * Adds up the program's threads and CPU time, for gVisor enforces neither limit. The code can kill
 * it, and then meets the limits of the container as a whole.
 */
function watcher({ limits }: Execution, mark: string): string {
  return `(
    read -r self rest </proc/self/stat
    while sleep 0.1; do
      threads=0 ticks=0
      for pid in /proc/[0-9]*; do
        case \${pid#/proc/} in 1 | $$ | "$self") continue ;; esac
        read -r stat <"$pid/stat" || continue
        set -- \${stat##*) }
        threads=$((threads + \${18})) ticks=$((ticks + \${12} + \${13} + \${14} + \${15}))
      done
      if [ $threads -gt ${limits.processes} ]; then echo '${mark}processes'; fi
      if [ $ticks -gt ${Math.ceil(limits.cpuSeconds * 100)} ]; then echo '${mark}cpu'; fi
    done
  ) 2>/dev/null &`
}

/**
 * What `sh` runs inside the sandbox. It reads the files from stdin, and writes to stdout: a line
 * "ready", the program's output, a line with its exit status, and the files. `mark` begins those
 * lines. The code can find the mark, which lets it lie about nothing but its own result.
 */
export function supervisorScript(execution: Execution, mark: string, watchInside: boolean): string {
  const interpreter = INTERPRETERS[execution.language]
  // Node's own threads would otherwise grow with the host's cores, and count as processes.
  const flags = execution.language === 'python' ? '-u -B' : '--v8-pool-size=1'
  return `
    command -v ${interpreter} >/dev/null || { echo 'it has no ${interpreter}' >&2; exit 1; }
    mkdir /tmp/work && cd /tmp/work && tar -xmf - || exit 1
    echo '${mark}ready'
    ${watchInside ? watcher(execution, mark) : ''}
    env -i PATH="$PATH" HOME=/tmp LANG=C.UTF-8 OMP_NUM_THREADS=1 \\
      ${interpreter} ${flags} ${programName(execution)} </dev/null
    status=$?
    exec 2>/dev/null
    kill -9 -1
    wait
    echo "${mark}$status"
    exec tar -cf - .`
}
