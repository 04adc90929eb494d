import { setTimeout as sleep } from 'node:timers/promises'
import type { Fleet, Member } from './fleet.ts'
import type { ModelCall } from './model.ts'
import type { Random } from './random.ts'
import type { Targets } from './targets.ts'

/** Starts a batch of runs with `load`, strikes, and resolves when the fleet is whole again. */
type Fault = (targets: Targets, random: Random, load: () => void) => Promise<void>

const pick = (members: Member[], random: Random): Member =>
  members[random.between(0, members.length)] as Member

const callerOf = ({ workers }: Fleet, call: ModelCall): Member =>
  workers.find(({ caller }) => caller === call.caller) as Member

/** Strikes just after a model has answered `worker`, which is then committing or calling a tool. */
function midway(
  strike: (targets: Targets & { worker: Member }, random: Random) => Promise<void>,
): Fault {
  return async (targets, random, load) => {
    const step = random.between(1, 4)
    const calling = targets.model.hold((call) => call.step === step)
    load()
    const call = await calling
    call.release()
    await sleep(random.between(0, 250))
    await strike({ ...targets, worker: callerOf(targets.fleet, call) }, random)
  }
}

async function pause(member: Member, ms: number): Promise<void> {
  member.signal('SIGSTOP')
  await sleep(ms)
  member.signal('SIGCONT')
}

/** The worst moment to wake: with a reply in hand, while a successor is at the very same step. */
const pauseUntilReplaced: Fault = async ({ fleet, model }, random, load) => {
  const step = random.between(1, 4)
  const calling = model.hold((call) => call.step === step)
  load()
  const first = await calling
  const worker = callerOf(fleet, first)
  const repeating = model.hold((call) => call.order === first.order && call.step === step)
  worker.signal('SIGSTOP')
  first.release()
  const second = await repeating
  worker.signal('SIGCONT')
  await sleep(2000)
  second.release()
}

export const FAULTS = {
  'kill a worker': midway(({ worker }) => worker.replace()),
  'kill an API': midway(({ fleet }, random) => pick(fleet.apis, random).replace()),
  'pause a worker': midway(({ worker }, random) => pause(worker, random.between(500, 5000))),
  'pause a worker until it is replaced': pauseUntilReplaced,
  'pause an API': midway(({ fleet }, random) =>
    pause(pick(fleet.apis, random), random.between(500, 3000)),
  ),
  'crash Postgres': midway(async ({ database }, random) => {
    await database.primary.stop('immediate')
    await sleep(random.between(0, 2000))
    await database.primary.start()
  }),
  'silence every connection': midway(({ database }) => Promise.resolve(database.silence())),
  'fill the disk': midway(async ({ database }, random) => {
    await database.setDiskFull(true)
    await sleep(random.between(1000, 6000))
    await database.setDiskFull(false)
  }),
  'promote a standby': async (targets, random, load) =>
    midway(await targets.database.addStandby())(targets, random, load),
} satisfies Record<string, Fault>

export type FaultName = keyof typeof FAULTS

/** Each kind comes once before any comes again, so that even a short probe meets them all. */
export function dealFaults(count: number, random: Random): FaultName[] {
  const names = Object.keys(FAULTS) as FaultName[]
  const decks = Array.from({ length: Math.ceil(count / names.length) }, () =>
    random.shuffled(names),
  )
  return decks.flat().slice(0, count)
}
