import { invalidField, messageOf, type ScheduleDefinition } from '@runlore/contracts'
import { Cron } from 'croner'

type Timing = Pick<ScheduleDefinition, 'cron' | 'timezone'>

/** Times are milliseconds since 1970. */
export interface Calendar {
  /** The first times after this one. */
  after(time: number, count: number): number[]
  /** The times after `from` and up to `until`. If there are more than `limit`, the last of them. */
  between(from: number, until: number, limit: number): number[]
}

const DAY_MS = 86_400_000

/** Throws a problem that names the field at fault. */
export function checkTiming(timing: Timing): void {
  if (readCalendar(timing).after(Date.now(), 1).length === 0) {
    throw invalidField('cron', `"${timing.cron}" never fires: there is no such date`)
  }
}

export function readCalendar({ cron, timezone }: Timing): Calendar {
  const offsetAt = readZone(timezone)
  const onTheWall = readCron(cron)
  const timeOfDay = cron.trim().split(/\s+/).slice(0, -3).join(' ')
  // Times of day fire once whatever the clocks do. An interval follows the time that really passes.
  const isInterval = /[*/?]/.test(timeOfDay) || coversEveryHour(onTheWall)
  // By default, croner takes only a single time for a time of day, and not "30 2,14 * * *".
  const fixedTimeRule = isInterval ? 'single-value' : 'no-wildcard'
  const inZone = new Cron(cron, { timezone, fixedTimeRule })

  function next(time: number): number {
    const found = inZone.nextRun(new Date(time))?.getTime() ?? Infinity
    if (isInterval) return found
    // croner moves a skipped time to the end of the gap, but drops it if that is on the next day,
    // as in Greenland, whose clocks go from 23:00 to midnight.
    const wall = onTheWall.nextRun(new Date(time + offsetAt(time)))?.getTime()
    return wall === undefined ? found : Math.min(found, endOfGap(wall, offsetAt))
  }

  function walk(from: number, until: number, count: number): number[] {
    const times: number[] = []
    for (let time = from; times.length < count;) {
      time = next(time)
      if (time > until || time === Infinity) break
      times.push(time)
    }
    return times
  }

  return {
    after: (time, count) => walk(time, Infinity, count),
    between(from, until, limit) {
      const first = walk(from, until, limit + 1)
      if (first.length <= limit) return first
      // However long the gap, only its end is walked through.
      const start = inZone.previousRuns(limit + 1, new Date(until)).at(-1)
      return walk(Math.max(from, start?.getTime() ?? from), until, Infinity).slice(-limit)
    },
  }
}

/** The expression on a clock that never changes. */
function readCron(cron: string): Cron {
  const fields = cron.trim().split(/\s+/).length
  // croner would take a text with a colon for one date, and a seventh field for the year.
  if (cron.includes(':') || !(fields === 5 || fields === 6 || /^\s*@\w+\s*$/.test(cron))) {
    throw invalidField(
      'cron',
      'must have five fields (minute, hour, day, month, weekday), such as "0 2 * * *", ' +
        'or six with seconds first',
    )
  }
  try {
    return new Cron(cron, { utcOffset: 0 })
  } catch (error) {
    const cause = messageOf(error).replace(/^CronPattern: /, '')
    throw invalidField('cron', `is not a cron expression: ${cause}`)
  }
}

function coversEveryHour(onTheWall: Cron): boolean {
  const day = onTheWall.nextRun(new Date(0))
  const hours = Array.from({ length: 24 }, (_, hour) => hour)
  return day !== null && hours.every((hour) => onTheWall.match(new Date(day.setUTCHours(hour))))
}

/** How far a zone's clocks are ahead of UTC at a time. */
type OffsetAt = (time: number) => number

function readZone(timeZone: string): OffsetAt {
  let format: Intl.DateTimeFormat
  try {
    format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' })
  } catch {
    throw invalidField('timezone', `"${timeZone}" is not an IANA time zone, such as Europe/Oslo`)
  }
  return (time) => {
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(time)) ?? []
    const size = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * 1000
    return sign === '-' ? -size : size
  }
}

/** When the clocks jump over this time on the wall, or Infinity if they show it. */
function endOfGap(wall: number, offsetAt: OffsetAt): number {
  const [before, after] = [offsetAt(wall - DAY_MS), offsetAt(wall + DAY_MS)]
  let [early, late] = [wall - after, wall - before]
  if (after <= before || offsetAt(early) === after || offsetAt(late) === before) return Infinity
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2)
    if (offsetAt(middle) === before) early = middle
    else late = middle
  }
  return late
}
