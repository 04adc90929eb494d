import type { ParsedComponents } from 'chrono-node'

/** In milliseconds; `to` is not included. */
export interface Period {
  from: number
  to: number
}

const DAY_MS = 86_400_000
/** Nothing was said outside these years, and Postgres cannot read how JavaScript writes the others. */
const [EARLIEST, LATEST] = [Date.parse('0001-01-01T00:00:00Z'), Date.parse('9999-12-31T23:59:59Z')]
// Parsing dates is slow to load, and most queries name none.
const MAY_NAME_A_DATE =
  /\d|day|week|month|year|night|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|[年月日天周]/i
const HAN = /\p{sc=Han}/u

const IN_DIGITS = /(?<![\d./-])(\d{1,2})([./-]) ?(\d{1,2})\2 ?(\d{4})(?!\d)/

/**
 * The stretch of time that a query names, such as "in May 2023", "yesterday" or "2023年5月". There are
 * two for "10.01.2024", which some write with the day first and some with the month.
 */
export async function findPeriods(query: string, now: Date): Promise<Period[]> {
  if (!MAY_NAME_A_DATE.test(query)) return []
  const periods = await namedPeriods(query, now)
  return periods.filter(({ from, to }) => [from, to].every((at) => at >= EARLIEST && at <= LATEST))
}

async function namedPeriods(query: string, now: Date): Promise<Period[]> {
  const [, first = 0, , second = 0, year = 0] = IN_DIGITS.exec(query)?.map(Number) ?? []
  const days = new Set([...dayOf(year, second, first), ...dayOf(year, first, second)])
  if (days.size > 0) return Array.from(days, (from) => ({ from, to: from + DAY_MS }))
  const period = await findPeriod(query, now)
  return period ? [period] : []
}

/** Empty if the calendar has no such day. */
function dayOf(year: number, month: number, day: number): number[] {
  const time = Date.UTC(year, month - 1, day)
  return new Date(time).getUTCMonth() === month - 1 ? [time] : []
}

async function findPeriod(query: string, now: Date): Promise<Period | undefined> {
  const [, year, month] = /(\d{4})(?:年|-)(\d{1,2})(?:月(?!\d)|(?![\d月-]))/.exec(query) ?? []
  if (year && month) return months(Number(year), Number(month), 1)

  const { casual } = await (HAN.test(query)
    ? import('chrono-node/zh/hans')
    : import('chrono-node/en'))
  const named = casual
    .parse(query, { instant: now, timezone: 'UTC' })
    // "Now" and "for two weeks" are not when something was said.
    .find(
      ({ text, start }) =>
        !/^(now|for |in \d)/i.test(text) &&
        (start.isCertain('month') || start.isCertain('weekday')),
    )
  if (named) {
    const from = periodOf(named.start, named.text, now)
    return named.end ? { from: from.from, to: periodOf(named.end, '', now).to } : from
  }
  if (/\blast year\b|去年/i.test(query)) return months(now.getUTCFullYear() - 1, 1, 12)
  const [, onlyYear] = /(?<!\d)((?:19|20)\d\d)(?!\d)/.exec(query) ?? []
  return onlyYear ? months(Number(onlyYear), 1, 12) : undefined
}

function periodOf(date: ParsedComponents, text: string, now: Date): Period {
  const month = date.get('month') ?? 1
  const day = date.get('day') ?? 1
  let year = date.get('year') ?? now.getUTCFullYear()
  const hasDay = date.isCertain('day') || date.isCertain('weekday')
  // Memories are of the past, so a date without a year is the last one that has come.
  if (
    !date.isCertain('year') &&
    date.isCertain('month') &&
    Date.UTC(year, month - 1, hasDay ? day : 1) > +now
  )
    year--
  if (!hasDay) return months(year, month, 1)

  const from = Date.UTC(year, month - 1, day)
  const slack = /week(?!end)/i.test(text) ? 3 * DAY_MS : 0
  return { from: from - slack, to: from + DAY_MS + slack }
}

function months(year: number, first: number, count: number): Period {
  return { from: Date.UTC(year, first - 1), to: Date.UTC(year, first - 1 + count) }
}

/** 1 inside the period, and falling off after it: people tell of things some days later. */
export function nearness(at: number, { from, to }: Period): number {
  if (at < from) return Math.exp((at - from) / DAY_MS)
  return at < to ? 1 : Math.exp((to - at) / (5 * DAY_MS))
}
