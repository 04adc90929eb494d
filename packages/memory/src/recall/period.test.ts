import { expect, test } from 'vitest'
import { findPeriods, nearness } from './period.ts'

const NOW = new Date('2024-03-13T12:00:00Z')
const period = (from: string, to: string) => ({ from: Date.parse(from), to: Date.parse(to) })

test.each([
  ['What did I do in May 2023?', '2023-05-01', '2023-06-01'],
  ['on 8 May, 2023', '2023-05-08', '2023-05-09'],
  ['2023-05-08', '2023-05-08', '2023-05-09'],
  ['on 25.12.2023', '2023-12-25', '2023-12-26'],
  ['on 12/25/2023', '2023-12-25', '2023-12-26'],
  ['5. 5. 2023', '2023-05-05', '2023-05-06'],
  ['2023-11', '2023-11-01', '2023-12-01'],
  ['in 2022', '2022-01-01', '2023-01-01'],
  ['yesterday', '2024-03-12', '2024-03-13'],
  ['last week', '2024-03-03', '2024-03-10'],
  ['last month', '2024-02-01', '2024-03-01'],
  ['last year', '2023-01-01', '2024-01-01'],
  ['in June', '2023-06-01', '2023-07-01'],
  ['2023年5月去了哪里', '2023-05-01', '2023-06-01'],
  ['2023年12月8日', '2023-12-08', '2023-12-09'],
  ['昨天吃了什么', '2024-03-12', '2024-03-13'],
])('"%s" is from %s until %s', async (query, from, to) => {
  expect(await findPeriods(query, NOW)).toEqual([period(from, to)])
})

test.each([
  'Where do I live now?',
  'May I have tea?',
  'I was away for two weeks',
  'order 12345',
  '每天吃几片药',
  // Postgres would refuse these.
  'valid until 12/31/9999',
  '9999-12',
  'on 15 March 44 BC',
])('"%s" names no period', async (query) => {
  expect(await findPeriods(query, NOW)).toEqual([])
})

test('days after a period are nearer to it than days before', () => {
  const may = period('2023-05-01', '2023-06-01')
  const near = (day: string) => nearness(Date.parse(day), may)
  expect(near('2023-05-20')).toBe(1)
  expect(near('2023-06-04')).toBeGreaterThan(0.5)
  expect(near('2023-04-28')).toBeLessThan(0.1)
  expect(near('2023-08-01')).toBeLessThan(0.01)
})
