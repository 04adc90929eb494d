import { expect, test } from 'vitest'
import { isPublicAddress, judgeDestination, parseAllowedHost } from './address-rule.ts'

// Pure functions only: nothing in this file opens a connection.

test.each([
  '0.0.0.0',
  '10.1.2.3',
  '100.64.0.1',
  '127.0.0.1',
  '127.255.0.9',
  '169.254.1.1',
  '172.16.0.1',
  '172.31.255.255',
  '192.168.1.1',
  '198.18.0.1',
  '224.0.0.1',
  '255.255.255.255',
  '::',
  '::1',
  '::7f00:1',
  '::ffff:10.0.0.1',
  '::ffff:7f00:1',
  '64:ff9b::a00:1',
  '2002:a00:1::',
  'fd00::1',
  'fe80::1%eth0',
  'ff02::1',
  'not an address',
])('%s is not public', (address) => {
  expect(isPublicAddress(address)).toBe(false)
})

test.each(['11.0.0.1', '172.32.0.1', '2a00:1::1', '::ffff:11.0.0.1', '64:ff9b::b00:1'])(
  '%s is public',
  (address) => {
    expect(isPublicAddress(address)).toBe(true)
  },
)

const judge = (url: string, ...entries: string[]) =>
  judgeDestination(
    new URL(url),
    entries.flatMap((entry) => parseAllowedHost(entry) ?? []),
  )

test('another spelling of a private address is refused too', () => {
  for (const host of ['2130706433', '0x7f.1', '127.1', '[::ffff:127.0.0.1]', '127.0.0.1.']) {
    expect(judge(`http://${host}/`), host).toBe('refuse')
  }
})

test('a listed host is allowed, and only that host', () => {
  expect(judge('http://Hooks.Internal./a', 'hooks.internal')).toBe('allow')
  expect(judge('http://[fd00::1]:81/', 'fd00:0::1')).toBe('allow')
  expect(judge('http://a.hooks.internal/', 'hooks.internal')).toBe('resolve')
  expect(judge('http://10.0.0.50/', '10.0.0.5')).toBe('refuse')
})

test('an entry with a port allows only that port', () => {
  expect(judge('https://10.0.0.5/', '10.0.0.5:443')).toBe('allow')
  expect(judge('http://10.0.0.5/', '10.0.0.5:443')).toBe('refuse')
})

test.each(['*', '10.0.0.0/8', 'http://a', 'a:b'])('%s is not an entry', (entry) => {
  expect(parseAllowedHost(entry)).toBeUndefined()
})
