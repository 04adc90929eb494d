// Does what a page of the docs tells its reader to do, in two terminals:
//   a block that starts with `// name.ts`   is saved under that name
//   ```sh                                   runs in the second terminal, to its end
//   ```text                                 is all that this printed; `…` is any text, and by itself any lines
//   ```sh server                            stops what runs in the first terminal, and runs there
//   ```text server                          is waited for in what the first terminal prints
//   ```sh install                           is left out: `runlore` is the checkout's source instead
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort, waitFor } from '@runlore/testing'
import { expect, onTestFinished } from 'vitest'
import { BASE_ENV, tempFolder } from '../support/process.ts'
import type { Block } from './pages.ts'
import { ROOT } from './support.ts'

interface Project {
  cwd: string
  env: NodeJS.ProcessEnv
}

/** The folder that the tutorial's first step leaves. */
export async function createProject(env: Record<string, string> = {}): Promise<Project> {
  const cwd = tempFolder()
  const bin = join(cwd, 'node_modules/.bin')
  mkdirSync(bin, { recursive: true })
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}')
  const program = `#!/bin/sh\nexec node "${join(ROOT, 'apps/cli/src/main.ts')}" "$@"\n`
  writeFileSync(join(bin, 'runlore'), program, { mode: 0o755 })
  const port = await freePort()
  return {
    cwd,
    env: {
      ...BASE_ENV,
      HOME: cwd,
      NODE_OPTIONS: `--import "${join(ROOT, 'tests/support/from-source.mjs')}"`,
      npm_config_offline: 'true',
      npm_config_update_notifier: 'false',
      PORT: String(port),
      RUNLORE_URL: `http://127.0.0.1:${port}`,
      ...env,
    },
  }
}

/** Commands in a process group of their own, as in a terminal. They die with the test. */
function type(commands: string, project: Project) {
  const shell = spawn('bash', ['-ec', `exec 2>&1\n${commands}`], { ...project, detached: true })
  const terminal = { printed: '', isOver: false, exited: once(shell, 'close'), stop }
  shell.stdout.setEncoding('utf8').on('data', (text: string) => (terminal.printed += text))
  shell.on('close', () => (terminal.isOver = true))
  async function stop(signal: NodeJS.Signals) {
    try {
      if (!terminal.isOver) process.kill(-shell.pid!, signal)
    } catch {
      // The last process of the group has just ended.
    }
    await terminal.exited
  }
  onTestFinished(() => stop('SIGKILL'))
  return terminal
}

function patternOf(shown: string) {
  const escaped = shown.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
  return escaped.replace(/^…\n/gm, '(?:.*\n)*').replaceAll('…', '.*')
}

export async function follow(blocks: Block[], project: Project) {
  let server: ReturnType<typeof type> | undefined
  let printed = ''
  async function expectServerToPrint(pattern: RegExp, place: string) {
    // The first start creates the embedded database, which is slow on a busy machine.
    const patience = { what: place, timeoutMs: 120_000 }
    await waitFor(() => pattern.test(server!.printed) || server!.isOver, patience)
    expect(server!.printed, place).toMatch(pattern)
  }

  for (const { page, line, language, role, file, code } of blocks) {
    const place = `${page}:${line}`
    const kind = role ? `${language} ${role}` : language
    if (file) writeFileSync(join(project.cwd, file), code)
    if (kind === 'sh server') {
      await server?.stop('SIGINT')
      server = type(code, project)
      await expectServerToPrint(/Runlore (is running|API is listening)/, place)
    }
    if (kind === 'text server') await expectServerToPrint(new RegExp(patternOf(code)), place)
    if (kind === 'sh') {
      const terminal = type(code, project)
      const [status] = await terminal.exited
      printed = terminal.printed
      expect(status, `${place} printed:\n${printed}`).toBe(0)
    }
    if (kind === 'text' && !new RegExp(`^${patternOf(code)}$`).test(printed)) {
      expect.soft(printed, place).toBe(code)
    }
  }
  await server?.stop('SIGINT')
}
