// The config of workers that are processes of their own. Tools talk to the test through files.
import { appendFileSync, existsSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ToolCall } from '@runlore/contracts'

const inputSchema = { type: 'object' }

async function waitForGo(_input: unknown, call: ToolCall) {
  appendFileSync('calls', `${call.idempotencyKey}\n`)
  call.abortSignal.addEventListener('abort', () => appendFileSync('aborts', `${call.runId}\n`))
  while (!existsSync('go')) await sleep(20)
  return `done by ${process.pid}`
}

export default {
  agents: { assistant: { tools: ['charge', 'lookup', 'poison', 'crash', 'stray', 'late'] } },
  tools: {
    charge: { inputSchema, execute: waitForGo },
    lookup: { inputSchema, execute: waitForGo, idempotent: true },
    poison: { inputSchema, execute: () => process.kill(process.pid, 'SIGKILL'), idempotent: true },
    crash: { inputSchema, execute: () => process.kill(process.pid, 'SIGKILL') },
    late: {
      inputSchema,
      execute() {
        setImmediate(() => {
          throw new Error('Nobody catches me.')
        })
        return 'done'
      },
    },
    stray: {
      inputSchema,
      execute() {
        void Promise.reject(new Error('Nobody waits for me.'))
        return 'done'
      },
    },
  },
}
