import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type SandboxLanguage, sandboxConfigSchema } from '@runlore/contracts'
import { waitFor } from '@runlore/testing'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { findProgram } from './process/find-program.ts'
import { createSandbox } from './sandbox.ts'

// The container back end is tried only when this holds its config: see docs/sandbox.md.
const container = process.env['TEST_SANDBOX_CONTAINER']
const hasBubblewrap = Boolean(process.env['CI'] ?? findProgram('bwrap'))

const targets: [string, SandboxLanguage, boolean][] = [
  ['quickjs', 'javascript', true],
  ['bubblewrap', 'javascript', hasBubblewrap],
  ['bubblewrap', 'python', hasBubblewrap],
  ['container', 'javascript', Boolean(container)],
  ['container', 'python', Boolean(container)],
]

function hostHasProcess(word: string): boolean {
  return readdirSync('/proc').some((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(word)
    } catch {
      return false
    }
  })
}

for (const [backend, language, available] of targets) {
  describe.runIf(available)(`${backend}, ${language}`, () => {
    const own = backend === 'container' && container ? (JSON.parse(container) as object) : {}
    const configWith = (limits: object) =>
      sandboxConfigSchema.parse({ ...own, backend, limits: { seconds: 40, ...limits } })
    const real = backend !== 'quickjs'

    function run(
      [javascript, python]: [string, string],
      {
        limits = {},
        ...rest
      }: { limits?: object; files?: Map<string, Uint8Array> } & {
        signal?: AbortSignal
      } = {},
    ) {
      const code =
        language === 'python'
          ? `import os, socket, subprocess, sys, time\n${python}`
          : `const fs = require('node:fs');\n${javascript}`
      return createSandbox(configWith(limits)).execute({ language, code, ...rest })
    }

    afterAll(() => {
      if (backend !== 'container') return
      const [command, ...flags] = configWith({}).command ?? ['podman']
      const list = [...flags, 'ps', '--all', '--quiet', '--filter=label=runlore.sandbox']
      expect(execFileSync(command, list, { encoding: 'utf8' })).toBe('')
    })

    test('code and files go in; output, exit status and files come out', async () => {
      const long = `folder/${'é'.repeat(90)}.bin`
      const bytes = Buffer.from([0, 255, 10, 128])
      const files = new Map([
        [long, bytes],
        ['old.txt', Buffer.from('héllo')],
      ])
      const result = await run(
        [
          `process.stdout.write(fs.readFileSync('old.txt', 'utf8')); console.error('oh')
          fs.writeFileSync('copy', fs.readFileSync('${long}')); fs.unlinkSync('old.txt')
          process.exit(3)`,
          `print(open('old.txt').read(), end=''); print('oh', file=sys.stderr)
open('copy', 'wb').write(open('${long}', 'rb').read()); os.remove('old.txt'); sys.exit(3)`,
        ],
        { files },
      )
      expect(result).toMatchObject({ stdout: 'héllo', stderr: 'oh\n', exitCode: 3 })
      const found = [...result.files].map(([name, each]) => [name, [...each]])
      expect(Object.fromEntries(found)).toEqual({ [long]: [...bytes], copy: [...bytes] })
    })

    test('endless recursion is an ordinary failure', async () => {
      const result = await run(['const f = () => 1 + f(); f()', 'f = lambda: f()\nf()'])
      expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/stack|recurs/) })
    })

    test('an endless loop is stopped, and what it printed is kept', async () => {
      const limits = { seconds: 3, cpuSeconds: 60 }
      expect(
        await run(['console.log("a"); for (;;);', 'print("a")\nwhile 1: pass'], { limits }),
      ).toMatchObject({ stoppedBy: 'time', exitCode: null, stdout: 'a\n' })
    })

    test('CPU time has a limit of its own, which a slow built-in cannot outrun', async () => {
      const result = await run(
        ['/(a+)+b/.test("a".repeat(60))', 'import re\nre.match("(a+)+b", "a" * 60)'],
        { limits: { cpuSeconds: 1 } },
      )
      expect(result.stoppedBy).toBe('cpu')
    })

    test.for<[string, string, string]>([
      ['at once', 'new Uint8Array(1e9).fill(1)', 'x = b"x" * 10**9'],
      [
        'bit by bit',
        'const a = []; while (a.length < 1000) a.push(new Uint8Array(1e6).fill(1))',
        'a = [b"x" * 10**6 for _ in range(1000)]',
      ],
    ])('a huge allocation is stopped: %s', async ([, ...code]) => {
      expect((await run(code)).stoppedBy).toBe('memory')
    })

    test('a flood of output is stopped and cut', async () => {
      const result = await run(
        ['for (;;) console.log("x".repeat(99))', 'while 1: print("x" * 99)'],
        { limits: { outputKb: 4 } },
      )
      expect([result.stoppedBy, result.stdout.length]).toEqual(['output', 4096])
    })

    test('many child processes are stopped, and none is left', async () => {
      const nap = `50.${Math.floor(Math.random() * 1e9)}`
      const result = await run([
        `const { spawn } = require('node:child_process')
        for (let i = 0; i < 200; i++) spawn('sleep', ['${nap}'], { stdio: 'ignore' })`,
        `for _ in range(200): subprocess.Popen(['sleep', '${nap}'])\ntime.sleep(50)`,
      ])
      if (!real) return expect(result.stderr).toContain('no module "node:child_process"')
      expect(result.stoppedBy).toBe('processes')
      await waitFor(() => !hostHasProcess(nap))
    })

    test('filling the disk is stopped', async () => {
      const result = await run(
        [
          'for (let i = 0; i < 64; i++) fs.writeFileSync("f" + i, "x".repeat(1e5))',
          'for i in range(64):\n  with open(f"f{i}", "w") as f: f.write("x" * 10**5)',
        ],
        { limits: { diskMb: 1 } },
      )
      expect([result.stoppedBy, result.files.size]).toEqual(['disk', 0])
    })

    test("the host's files cannot be read, nor fetched through a link", async () => {
      const folder = mkdtempSync(join(tmpdir(), 'runlore-canary-'))
      onTestFinished(() => rmSync(folder, { recursive: true }))
      chmodSync(folder, 0o755)
      writeFileSync(join(folder, 'canary'), 'tweet')
      const path = JSON.stringify(join(folder, 'canary'))
      const result = await run([
        `fs.symlinkSync?.(${path}, 'link'); console.log(fs.readFileSync(${path}, 'utf8'))`,
        `os.symlink(${path}, 'link'); print(open(${path}).read())`,
      ])
      expect(result).toMatchObject({ exitCode: 1, stdout: '', files: new Map() })
      expect(result.stderr).toMatch(/ENOENT|No such file/)
    })

    test("the host's environment cannot be read", async () => {
      const secret = randomUUID()
      vi.stubEnv('RUNLORE_SECRET_CANARY', secret).stubEnv('no_proxy', secret)
      onTestFinished(() => void vi.unstubAllEnvs())
      const result = await run([
        `console.log(process.env)
        try { console.log(fs.readFileSync('/proc/1/environ', 'utf8')) } catch {}`,
        `print(os.environ)\ntry: print(open('/proc/1/environ').read())\nexcept OSError: pass`,
      ])
      expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('{') })
      expect(result.stdout).not.toContain(secret)
    })

    test("a listener on the host's loopback cannot be reached", async () => {
      let connections = 0
      const server = createServer((socket) => (connections++, socket.destroy()))
      onTestFinished(() => void server.close())
      await once(server.listen(0, '127.0.0.1'), 'listening')
      const { port } = server.address() as AddressInfo
      const result = await run([
        `require('node:net').connect(${port}, '127.0.0.1')`,
        `socket.create_connection(('127.0.0.1', ${port}))`,
      ])
      expect([result.exitCode, connections]).toEqual([1, 0])
      expect(result.stderr).toMatch(/refused|unreach|no module "node:net"/i)
    })

    test('an abort ends the execution', async () => {
      const signal = AbortSignal.timeout(backend === 'container' ? 4000 : 1000)
      const running = run(['for (;;);', 'time.sleep(600)'], { signal, limits: { seconds: 600 } })
      await expect(running).rejects.toMatchObject({ name: 'TimeoutError' })
    })

    if (!real || language !== 'python') return

    test('the memory of several processes is added up', async () => {
      const code = 'os.fork(); os.fork(); os.fork()\nx = b"x" * 60_000_000\ntime.sleep(30)'
      expect((await run(['', code])).stoppedBy).toBe('memory')
    })

    test('a child left in the background does not hold up the result', async () => {
      const result = await run(['', 'subprocess.Popen(["sleep", "600"]); print("bye")'])
      expect(result).toMatchObject({ exitCode: 0, stdout: 'bye\n' })
    })

    test('a sparse file cannot bring back more than the disk holds', async () => {
      const result = await run(['', 'open("hole", "w").truncate(10**9)'], { limits: { diskMb: 1 } })
      expect(result.stoppedBy).toBe('disk')
    })

    if (backend !== 'bubblewrap') return

    test('only /tmp can be written, and no memory can be held off the books', async () => {
      const code = `print([p for p in ['/', '/dev', '/usr/lib', '/tmp'] if os.access(p, os.W_OK)])
os.memfd_create('hidden')`
      expect(await run(['', code])).toMatchObject({
        stdout: "['/tmp']\n",
        stderr: expect.stringContaining('not implemented'),
      })
    })

    test('the kernel itself refuses processes over the limit, for root too', async () => {
      const code = `n = 0
try:
  while n < 200: os.posix_spawnp('sleep', ['sleep', '50'], {}); n += 1; print(n)
except OSError: pass`
      const { stdout } = await run(['', code], { limits: { processes: 16 } })
      expect(stdout.split('\n').length).toBeLessThan(25)
    })
  })
}
