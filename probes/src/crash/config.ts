// The config of the fleet under test. Its tools write each call down in a ledger, outside Runlore.
import { appendFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

function recordingTool(idempotent: boolean) {
  return {
    idempotent,
    inputSchema: { type: 'object' },
    async execute(_input: unknown, { idempotencyKey }: { idempotencyKey: string }) {
      appendFileSync(process.env['CRASH_LEDGER'] ?? '', `${idempotencyKey}\n`)
      // Long enough for faults to land in the middle of calls.
      await sleep(200)
      return 'done'
    },
  }
}

export default {
  agents: { clerk: { tools: ['charge', 'lookup'] } },
  tools: { charge: recordingTool(false), lookup: recordingTool(true) },
}
