import { expect, test } from 'vitest'
import { checkTiming, readCalendar } from './calendar.ts'

const HOUR_MS = 3_600_000
const DAY_MS = 24 * HOUR_MS

function timesAfter(cron: string, timezone: string, after: string, count: number) {
  const times = readCalendar({ cron, timezone }).after(Date.parse(after), count)
  return times.map((time) => new Date(time).toISOString().slice(5, 16))
}

// Each row has the zone, the expression, and its ticks around a change of the clocks in 2027, in UTC.
test.for([
  ['Europe/Oslo', '30 2 * * *', '03-27T01:30 03-28T01:00 03-29T00:30'],
  ['Europe/Oslo', '30 2 * * *', '10-30T00:30 10-31T00:30 11-01T01:30'],
  ['Europe/Oslo', '30 2,14 * * *', '03-27T13:30 03-28T01:00 03-28T12:30'],
  ['Europe/Oslo', '30 2,14 * * *', '10-30T12:30 10-31T00:30 10-31T13:30'],
  ['America/New_York', '0 2 * * *', '03-13T07:00 03-14T07:00 03-15T06:00'],
  ['America/New_York', '30 1 * * *', '11-06T05:30 11-07T05:30 11-08T06:30'],
  // By half an hour.
  ['Australia/Lord_Howe', '15 2 * * *', '10-01T15:45 10-02T15:30 10-03T15:15'],
  ['Australia/Lord_Howe', '45 1 * * *', '04-02T14:45 04-03T14:45 04-04T15:15'],
  // At midnight.
  ['America/Santiago', '@daily', '09-04T04:00 09-05T04:00 09-06T03:00'],
  ['America/Santiago', '30 23 * * *', '04-03T02:30 04-04T02:30 04-05T03:30'],
  ['America/Havana', '0 0 * * *', '11-06T04:00 11-07T04:00 11-08T05:00'],
  // From 23:00 into the next day.
  ['America/Nuuk', '30 23 * * *', '03-27T01:30 03-28T01:00 03-29T00:30'],
  ['America/Nuuk', '0 23 * * sat', '03-21T01:00 03-28T01:00 04-04T00:00'],
] as const)('in %s, "%s" fires once on the day of a change: %s', ([timezone, cron, ticks]) => {
  const expected = ticks.split(' ')
  const [first, second, third] = expected.map((time) => Date.parse(`2027-${time}Z`))
  expect(timesAfter(cron, timezone, new Date(first! - 1).toISOString(), 3)).toEqual(expected)

  // A worker may look at any moment in between, also in the hour that is repeated.
  const calendar = readCalendar({ cron, timezone })
  for (let time = second! - 2 * HOUR_MS; time < second! + 2 * HOUR_MS; time += 300_000) {
    expect(calendar.after(time, 1)).toEqual([time < second! ? second : third])
  }
})

test.for([
  ['Europe/Oslo', '2027-03-27'],
  ['Europe/Oslo', '2027-10-30'],
  ['America/Santiago', '2027-04-03'],
  ['America/Santiago', '2027-09-04'],
  ['America/Nuuk', '2027-03-27'],
  ['Australia/Lord_Howe', '2027-04-02'],
  ['Australia/Lord_Howe', '2027-10-01'],
] as const)('in %s, an interval neither stalls nor doubles after %s', ([timezone, day]) => {
  const gapsOf = (cron: string) => {
    const from = Date.parse(day)
    const times = readCalendar({ cron, timezone }).between(from, from + 3 * DAY_MS, 1000)
    return new Set(times.slice(1).map((time, index) => (time - times[index]!) / 60_000))
  }
  // The full hours before and after a shift of 30 minutes cannot be 60 apart.
  const hourly = new Set(timezone.endsWith('Howe') ? [60, 90] : [60])
  for (const cron of ['0 * * * *', '@hourly', '0 0-23 * * *']) expect(gapsOf(cron)).toEqual(hourly)
  expect(gapsOf('*/15 * * * *')).toEqual(new Set([15]))
})

test.for(['30 23 * * *', '0 */5 * * *', '*/20 23 * * sat', '0 0 L * *'])(
  'the last ticks of "%s" in a gap are those that a walk through it finds',
  (cron) => {
    const calendar = readCalendar({ cron, timezone: 'America/Nuuk' })
    for (const until of ['2027-03-28T01:00Z', '2027-03-29T12:00Z', '2027-10-31T01:10Z']) {
      const [from, to] = [Date.parse(until) - 130 * DAY_MS, Date.parse(until)]
      const all = calendar.between(from, to, 10_000)
      expect(all.length).toBeGreaterThan(3)
      for (const limit of [1, 3])
        expect(calendar.between(from, to, limit)).toEqual(all.slice(-limit))
    }
  },
)

test('a gap of billions of ticks is not walked through', () => {
  const calendar = readCalendar({ cron: '* * * * * *', timezone: 'UTC' })
  const until = Date.parse('2100-01-01')
  expect(calendar.between(0, until, 2)).toEqual([until - 1000, until])
})

test.for([
  ['', 'UTC', /^cron: must have five fields/],
  ['0 2 * *', 'UTC', /^cron: must have five fields/],
  ['0 0 2 * * * 2030', 'UTC', /^cron: must have five fields/],
  ['2030-01-01T02:00:00', 'UTC', /^cron: must have five fields/],
  ['0 24 * * *', 'UTC', /^cron: is not a cron expression: .*hour: 24/],
  ['at two in the night', 'UTC', /^cron: is not a cron expression/],
  ['@reboot', 'UTC', /^cron: is not a cron expression/],
  ['0 0 30 2 *', 'UTC', /^cron: "0 0 30 2 \*" never fires/],
  ['* * 31 4,6 *', 'Europe/Oslo', /never fires/],
  ['0 2 * * *', 'Europe/Olso', /^timezone: "Europe\/Olso" is not an IANA time zone/],
  ['0 2 * * *', '', /^timezone: /],
] as const)('"%s" in "%s" is refused', ([cron, timezone, message]) => {
  expect(() => checkTiming({ cron, timezone })).toThrow(message)
})

test('the forms that the docs name are read', () => {
  const first = (cron: string) => timesAfter(cron, 'UTC', '2027-01-02T12:00Z', 1)[0]
  const forms = ['0 8 * * mon-fri', '0 0 L * *', '0 0 * * fri#2', '0 0 20 * sun', '0 0 29 2 *']
  expect(forms.map(first)).toEqual([
    '01-04T08:00',
    '01-31T00:00',
    '01-08T00:00',
    '01-03T00:00',
    '02-29T00:00',
  ])
})
