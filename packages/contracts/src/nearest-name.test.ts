import { expect, test } from 'vitest'
import { nearestName } from './nearest-name.ts'

const NAMES = ['refund', 'refunds_list', 'order_status', 'timeoutSeconds', 'on', 'tools']

test.for([
  ['refnud', 'refund'],
  ['refud', 'refund'],
  ['refund_list', 'refunds_list'],
  ['orderStatus', 'order_status'],
  ['timeout', 'timeoutSeconds'],
  ['tool', 'tools'],
  ['weather', undefined],
  ['id', undefined],
  ['', undefined],
] as const)('the name nearest to "%s" is %s', ([given, nearest]) => {
  expect(nearestName(given, NAMES)).toBe(nearest)
})
