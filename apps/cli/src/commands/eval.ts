import { isUtf8 } from 'node:buffer'
import { open, readFile } from 'node:fs/promises'
import {
  BUILT_IN_SCORES,
  type Eval,
  messageOf,
  parseInput,
  runFilterSchema,
  SetupError,
} from '@runlore/contracts'
import { chooseRuns, readCases, runEval, type Subject } from '@runlore/evals'
import { newId } from '@runlore/log'
import { type Command, InvalidArgumentError } from 'commander'
import type { Runtime } from '../runtime.ts'
import { appOption, jsonOption, withRuntime } from './context.ts'
import { printEval } from './eval-print.ts'
import { untilSignalled } from './lifetime.ts'
import { printJson } from './print.ts'
import { showBar } from './progress.ts'
import { parseTime } from './time-flags.ts'

type Pairs = [name: string, value: string][]

interface Flags {
  app: string
  agent: string
  file?: string
  limit?: number
  since?: string
  until?: string
  status?: string
  user?: string
  session?: string
  schedule?: string
  errorCode?: string
  parent?: string
  metadata?: Pairs
  min?: Pairs
  maxUsd?: number
  concurrency: number
  report?: string
  json?: boolean
}

const DEFAULT_LIMIT = 100
const INTERRUPTED = 130

export function addEvalCommand(program: Command): void {
  program
    .command('eval')
    .description(
      "make past runs again under this folder's config, with no side effect, and score them",
    )
    .requiredOption(
      '--agent <name>',
      'the agent whose runs are forked, or which is given the cases',
    )
    .option('--file <cases.jsonl>', 'take cases from this file, instead of past runs')
    .option(
      '--limit <count>',
      `the latest so many runs (${DEFAULT_LIMIT}), or the first cases`,
      parseCount,
    )
    .option('--since <time>', 'a time, a date, or an age such as 7d', parseTime)
    .option('--until <time>', 'the same', parseTime)
    .option('--status <status>', 'succeeded, failed or cancelled; by default the first two')
    .option('--user <id>')
    .option('--session <id>')
    .option('--schedule <name>')
    .option('--error-code <code>')
    .option('--parent <id>', 'only children of this run')
    .option('--metadata <key=value>', 'can be repeated', addPair)
    .option(
      '--min <score=value>',
      "exit with 1 if this score's mean is lower; can be repeated",
      addPair,
    )
    .option('--max-usd <amount>', 'start no run that would take the cost past this', parseAmount)
    .option('--concurrency <count>', 'runs at once', parseCount, 8)
    .option('--report <file>', 'write the summary and every row as JSON')
    .addOption(appOption().default('default'))
    .addOption(jsonOption())
    .action((flags: Flags) => {
      // A line for each failed fork would break up the bar, and the table tells of them.
      const env = { LOG_LEVEL: 'warn', ...process.env }
      return withRuntime((runtime) => evaluate(runtime, flags), 'install', env)
    })
}

async function evaluate(runtime: Runtime, flags: Flags): Promise<void> {
  const { app, agent, concurrency, maxUsd } = flags
  const least = readMinimums(runtime, flags)
  const { isRouter } = await checkConfig(runtime, flags)
  const subjects =
    flags.file === undefined
      ? await pastRuns(runtime, flags, isRouter)
      : await cases(flags.file, flags)
  // Opened first, so that a wrong path does not cost a whole eval.
  const report = flags.report === undefined ? undefined : await orExplain(open(flags.report, 'a'))

  const id = newId()
  const interruption = new AbortController()
  void untilSignalled().then(() => interruption.abort())
  const bar = showBar('Scored', subjects.length)
  const { result, ...more } = await runEval(await runtime.startEval(id, { app, concurrency }), {
    id,
    app,
    agent,
    subjects,
    concurrency,
    maxUsd,
    signal: interruption.signal,
    onProgress: (done, spentUsd) => bar.show(done, spentUsd > 0 ? `$${spentUsd.toFixed(4)}` : ''),
  }).finally(bar.end)

  // A pipe cannot be truncated.
  if ((await report?.stat())?.isFile()) await report?.truncate()
  await report?.writeFile(`${JSON.stringify(result, null, 2)}\n`)
  await report?.close()
  if (flags.json) printJson(result)
  else printEval(result, more)
  const misses = least.flatMap(([name, value]) => missOf(result, name, value))
  for (const miss of misses) console.error(miss)
  if (result.status === 'interrupted') process.exitCode = INTERRUPTED
  else if (misses.length > 0) process.exitCode = 1
}

function missOf({ summary }: Eval, name: string, least: number): string[] {
  const score = Object.hasOwn(summary.scores, name) ? summary.scores[name] : undefined
  if (!score) return [`No run has the score ${name}, so --min ${name}=${least} is not met.`]
  // A mean of 0.1 and 0.7 must pass for 0.4.
  return score.mean + 1e-9 < least
    ? [`${name} is ${Number(score.mean.toFixed(4))}, below --min ${least}.`]
    : []
}

function readMinimums({ config }: Runtime, { min = [] }: Flags): [string, number][] {
  const known = [...BUILT_IN_SCORES, ...Object.keys(config.scorers)]
  return min.map(([name, value]) => {
    if (!known.includes(name))
      throw new SetupError(`--min: there is no score "${name}". There are: ${known.join(', ')}.`)
    if (!/^-?\d*\.?\d+$/.test(value))
      throw new SetupError(`--min ${name} must be a number, such as 0.9.`)
    return [name, Number(value)]
  })
}

async function checkConfig(
  { services, config, settings }: Runtime,
  { app, agent }: Flags,
): Promise<{ isRouter: boolean }> {
  const agents = new Map([...(await services.catalog(app)).agents, ...services.agents])
  const found = agents.get(agent)
  if (!found)
    throw new SetupError(
      `There is no agent "${agent}". There are: ${Array.from(agents.keys()).join(', ')}.`,
    )
  if (found.kind === 'workflow')
    throw new SetupError(`"${agent}" is a workflow. Evaluate the agents that it runs.`)
  const [judge] =
    Object.entries(config.scorers).find(([, scorer]) => 'judge' in scorer && !scorer.model) ?? []
  if (judge && settings.defaultModels.length === 0) {
    throw new SetupError(`The scorer "${judge}" has no model. Give it one, or set RUNLORE_MODEL.`)
  }
  return { isRouter: found.routes !== undefined }
}

function filterOf(flags: Flags): object {
  const { since, until, status, schedule, errorCode, metadata } = flags
  const ids = { userId: flags.user, sessionId: flags.session, parentRunId: flags.parent }
  return {
    since,
    until,
    status,
    schedule,
    errorCode,
    ...ids,
    metadata: metadata && Object.fromEntries(metadata),
  }
}

async function pastRuns(
  { services }: Runtime,
  flags: Flags,
  isRouter: boolean,
): Promise<Subject[]> {
  const { app, agent, limit = DEFAULT_LIMIT } = flags
  const filter = parseInput(runFilterSchema, { ...filterOf(flags), agent })
  const { runIds, hasMore } = await chooseRuns(services.log, app, filter, { limit, isRouter })
  if (runIds.length === 0)
    throw new SetupError(`No ended run of "${agent}" in the app "${app}" matches.`)
  if (hasMore && flags.limit === undefined)
    console.error(`Taking the latest ${limit}. --limit takes more.`)
  return runIds.map((runId) => ({ runId }))
}

async function cases(file: string, flags: Flags): Promise<Subject[]> {
  if (Object.values(filterOf(flags)).some((value) => value !== undefined)) {
    throw new SetupError('--file takes no filter: those choose among past runs.')
  }
  const bytes = await orExplain(readFile(file))
  if (!isUtf8(bytes)) throw new SetupError(`${file} is not UTF-8. Save it as that.`)
  return readCases(new TextDecoder().decode(bytes), file).slice(0, flags.limit)
}

function orExplain<T>(work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => Promise.reject(new SetupError(messageOf(error))))
}

function addPair(text: string, earlier: Pairs = []): Pairs {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? []
  if (name === undefined || value === undefined)
    throw new InvalidArgumentError('It must be NAME=VALUE.')
  return [...earlier, [name, value]]
}

function parseCount(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a whole number, from 1 to 999999.')
}

function parseAmount(text: string): number {
  if (Number(text) > 0) return Number(text)
  throw new InvalidArgumentError('It must be a number of dollars, such as 2.50.')
}
