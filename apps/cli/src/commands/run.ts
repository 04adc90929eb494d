import { setTimeout as sleep } from 'node:timers/promises'
import {
  cutText,
  invalidField,
  type Json,
  parseInput,
  runRequestSchema,
  textOf,
} from '@runlore/contracts'
import { hasLiveWorker, listOutbox } from '@runlore/outbox'
import { acceptRun, cancelRun, followRun, getRun, type RunRef, type RunUpdate } from '@runlore/runs'
import type { Command } from 'commander'
import type { Runtime } from '../runtime.ts'
import { appOption, jsonOption, withRuntime } from './context.ts'
import { untilSignalled } from './lifetime.ts'
import { printable, printJson } from './print.ts'

interface Flags {
  user?: string
  session?: string
  app: string
  json?: boolean
}

const MEMORY_PATIENCE_MS = 30_000

export function addRunCommand(program: Command): void {
  program
    .command('run')
    .description('one run, streamed to the terminal')
    .argument('<agent>')
    .argument('<text>', 'the input, which for a workflow of the config is JSON')
    .option('--user <id>', 'the user, who then has memory')
    .option('--session <id>', "continue this session of the user's")
    .addOption(appOption().default('default'))
    .addOption(jsonOption())
    .action((agent: string, input: string, flags: Flags) => {
      const request = parseInput(runRequestSchema, {
        agent,
        input,
        userId: flags.user,
        sessionId: flags.session,
      })
      return withRuntime(async (runtime) => {
        const { log } = runtime.database
        const { app } = flags
        // A running fleet does the work, with its own config. Without one, this process does.
        const alone = !(await hasLiveWorker(log, agent))
        if (alone) await runtime.register()
        const isWorkflow = Object.hasOwn(runtime.config.workflows, agent)
        const { id } = await acceptRun(
          log,
          isWorkflow ? { ...request, input: readJson(input) } : request,
          {
            app,
            agents: runtime.services.agents,
            maxQueued: runtime.config.limits.queuedRuns,
          },
        )
        if (alone) await runtime.startWorker()
        void untilSignalled()
          .then(() => cancelRun(log, { app, id }))
          .catch(() => {})

        const print = flags.json ? () => {} : createPrinter()
        for await (const update of followRun(
          log,
          { app, id },
          { after: 0, signal: runtime.closing },
        )) {
          print(update)
        }
        const run = await getRun(log, { app, id })
        if (flags.json) printJson(run)
        else if (run.status === 'succeeded' && isWorkflow) printJson(run.output)
        else if (run.status !== 'succeeded') {
          console.error(
            run.error ? `${run.error.code}: ${printable(run.error.message)}` : 'Cancelled.',
          )
        }
        if (run.status !== 'succeeded') process.exitCode = 1
        await waitForMemory(runtime, { app, id })
      })
    })
}

function readJson(text: string): Json {
  try {
    return JSON.parse(text) as Json
  } catch {
    throw invalidField('input', `must be JSON for a workflow, such as '{"id": 1}' or '"text"'`)
  }
}

/** The answer goes to standard output, and what happens on the way to standard error. */
function createPrinter(): (update: RunUpdate) => void {
  let streamed = ''
  const write = (text: string): void => void process.stdout.write(printable(text))
  const note = (text: string): void => console.error(printable(cutText(text, 300)))

  return (update) => {
    if (update.kind === 'delta' && update.delta.kind === 'text') {
      if (streamed && update.delta.offset === 0) write('\n')
      streamed = update.delta.text
      write(streamed)
    }
    if (update.kind !== 'event') return
    const { event } = update
    if (event.type === 'model.completed' || event.type === 'model.failed') {
      const whole = event.type === 'model.completed' ? textOf(event.content?.parts) : ''
      if (streamed || whole) write(streamed ? '\n' : `${whole}\n`)
      streamed = ''
    }
    if (event.type === 'model.failed' && event.data.retryable) note(`! ${event.content?.message}`)
    if (event.type === 'memory.recalled') note(`(recalled ${event.data.items.length} from memory)`)
    if (event.type === 'knowledge.recalled') note(`(found ${event.data.items.length} in documents)`)
    if (event.type === 'operation.completed') note(`✓ ${event.content?.name}`)
    if (event.type === 'operation.failed')
      note(`! ${event.content?.name}: ${event.content?.message}`)
    if (event.type === 'approval.requested')
      note(`(${event.data.tool} waits for an answer to the approval ${event.id})`)
    if (event.type === 'tool.started')
      note(`→ ${event.content?.tool} ${JSON.stringify(event.content?.input)}`)
    if (event.type === 'tool.completed') note(`← ${JSON.stringify(event.content?.output)}`)
  }
}

/** So that the next command already knows what this one was told. */
async function waitForMemory({ database }: Runtime, { app, id }: RunRef): Promise<void> {
  const deadline = Date.now() + MEMORY_PATIENCE_MS
  while (Date.now() < deadline) {
    const { data } = await listOutbox(database.log, app, {
      runId: id,
      handler: 'memory.extract',
      limit: 10,
    })
    const busy = data.some(
      (row) => ['pending', 'running'].includes(row.status) && row.failures === 0,
    )
    if (!busy) return
    await sleep(50)
  }
}
