import { sandboxConfigSchema } from '@runlore/contracts'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import type { SandboxBackend } from './backend.ts'
import { createSandbox } from './sandbox.ts'

const sandboxOf = (config: object, extra?: Record<string, SandboxBackend>) =>
  createSandbox(sandboxConfigSchema.parse(config), extra)
const hello = { language: 'javascript', code: 'console.log(1)' } as const

test.for<[object, RegExp]>([
  [{ backend: 'bubblewrap', command: '/no/bwrap' }, /Install bubblewrap|needs Linux/],
  [{ backend: 'container' }, /Set sandbox.image/],
  [{ backend: 'container', image: 'any', command: '/no/docker' }, /Install podman or docker/],
])('a missing back end is an error, and nothing runs: %j', async ([config, advice]) => {
  await expect(sandboxOf(config).execute(hello)).rejects.toThrow(advice)
})

test('an unknown back end or language is named', async () => {
  expect(() => sandboxOf({ backend: 'none' })).toThrow('quickjs, bubblewrap, container')
  await expect(sandboxOf({}).execute({ language: 'python', code: '' })).rejects.toThrow(
    'runs javascript, not python',
  )
})

test.for(['../up', '/etc/x', 'a//b', '', 'a\0', '.main.js'])('%j is no file name', async (name) => {
  const files = new Map([[name, Buffer.alloc(0)]])
  await expect(sandboxOf({}).execute({ ...hello, files })).rejects.toThrow('relative path')
})

test('QuickJS imports the given files, and awaits at the top level', async () => {
  const code = `import { readdirSync } from 'node:fs'
    import { two } from './lib/two.js'
    console.log(await Promise.resolve(two), readdirSync('.'), readdirSync('lib'))
    await Promise.reject(new Error('late'))`
  const files = new Map([['lib/two.js', Buffer.from('export const two = 2')]])
  expect(await sandboxOf({}).execute({ ...hello, code, files })).toMatchObject({
    stdout: '2 ["lib"] ["two.js"]\n',
    stderr: expect.stringContaining('Error: late'),
    exitCode: 1,
  })
})

test('one QuickJS execution leaves nothing for the next', async () => {
  const sandbox = sandboxOf({})
  const code = `console.log(globalThis.left, [].left, require('fs').readdirSync('.'))
    globalThis.left = Object.prototype.left = 1; require('fs').writeFileSync('left', '')`
  for (let round = 0; round < 3; round++) {
    expect((await sandbox.execute({ ...hello, code })).stdout).toBe('undefined undefined []\n')
  }
})

test('executions over the bound wait, and an aborted one gives up its place', async () => {
  const started: string[] = []
  const gate = Promise.withResolvers<void>()
  const own: SandboxBackend = {
    name: 'own',
    languages: ['javascript'],
    check: () => Promise.resolve(undefined),
    async execute({ code, files }) {
      started.push(code)
      await gate.promise
      return { stdout: '', stderr: '', exitCode: 0, files }
    },
  }
  const sandbox = sandboxOf({ backend: 'own', concurrency: 2 }, { own })
  const leaving = new AbortController()
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((code) =>
    sandbox.execute({ ...hello, code, ...(code === 'c' && { signal: leaving.signal }) }),
  )
  await waitFor(() => started.length >= 2)
  leaving.abort(new Error('left'))
  await expect(c).rejects.toThrow('left')
  expect(started).toEqual(['a', 'b'])
  gate.resolve()
  await Promise.all([a, b, d])
  expect(started).toEqual(['a', 'b', 'd'])
})
