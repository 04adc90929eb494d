import { type Behaviour, type Call, later, recordOf } from './operation.ts'

export function sleepBehaviour(call: Call, time: { seconds?: number; until?: string }): Behaviour {
  return {
    need(entry, { now }) {
      const start = entry?.start
      const wakeAt = start?.data.wakeAt ?? time.until ?? later(now, (time.seconds ?? 0) * 1000)
      if (Date.parse(wakeAt) <= now) {
        return { record: recordOf('operation.completed', call, { start: start?.id }) }
      }
      if (!start) return { record: recordOf('operation.started', call, { wakeAt }) }
      return { wait: 'timer', until: wakeAt }
    },
    value: () => undefined,
  }
}

/** Of a signal and the timeout, the earlier wins, however late a worker comes to look. */
export function waitForBehaviour(call: Call, timeoutSeconds: number | undefined): Behaviour {
  return {
    need(entry, { journal, now }) {
      const start = entry?.start
      const deadline = start?.data.wakeAt
      const [signal] = journal.inbox.get(call.name) ?? []
      if (signal && !(deadline && signal.at > deadline)) {
        return {
          record: recordOf('operation.completed', call, { start: start?.id, signal: signal.id }),
        }
      }
      if (!start) {
        const wakeAt = timeoutSeconds === undefined ? undefined : later(now, timeoutSeconds * 1000)
        return { record: recordOf('operation.started', call, { wakeAt }) }
      }
      if (deadline && Date.parse(deadline) <= now) {
        return { record: recordOf('operation.completed', call, { start: start.id }) }
      }
      return { wait: 'signal', until: deadline, start: start.id }
    },
    value: ({ data }, { signals }) => structuredClone(signals.get(data.signal ?? '')?.payload),
  }
}
