/**
 * Runs inside QuickJS before the code. `host` is its only way out, and carries JSON both ways. The
 * names are Node's, so that the same code runs on every back end.
 */
export const PRELUDE = String.raw`(host, maxOutput) => {
  const { parse, stringify } = JSON
  const call = (...request) => parse(host(stringify(request)))

  const plain = (_, value) => {
    if (typeof value === 'bigint') return String(value)
    return value instanceof Map || value instanceof Set ? [...value] : value
  }
  const show = (value) => {
    if (value instanceof Error) {
      return [value, ...String(value.stack ?? '').split('\n', 10)].join('\n').trimEnd()
    }
    if (typeof value !== 'object') return String(value)
    try { return stringify(value, plain) } catch { return String(value) }
  }
  const write = (channel) => (text) => call(channel, String(text).slice(0, maxOutput + 1))
  const stdout = write('stdout')
  const stderr = write('stderr')
  const log = (...values) => void stdout(values.map(show).join(' ') + '\n')
  const error = (...values) => void stderr(values.map(show).join(' ') + '\n')

  const encodingOf = (options) => (typeof options === 'string' ? options : options?.encoding)
  const put = (verb) => (name, data, options) =>
    typeof data === 'string'
      ? void call(verb, name, data, encodingOf(options) ?? 'utf8')
      : void call(verb, name, Array.from(data, (n) => String.fromCharCode(n)).join(''), 'latin1')
  const fs = {
    readFileSync(name, options) {
      if (encodingOf(options)) return call('read', name, '', encodingOf(options))
      const bytes = Uint8Array.from(call('read', name, '', 'latin1'), (c) => c.charCodeAt(0))
      const toString = (encoding = 'utf8') => call('read', name, '', encoding)
      return Object.defineProperty(bytes, 'toString', { value: toString })
    },
    writeFileSync: put('write'),
    appendFileSync: put('append'),
    existsSync: (name) => call('exists', name),
    readdirSync: (name = '.') => call('list', name),
    unlinkSync: (name) => void call('delete', name),
    mkdirSync() {},
  }

  Object.assign(globalThis, {
    console: { log, info: log, debug: log, error, warn: error },
    process: {
      env: {},
      stdout: { write: stdout },
      stderr: { write: stderr },
      exit: (code = 0) => call('exit', String(code)),
    },
    require(name) {
      if (name === 'fs' || name === 'node:fs') return fs
      throw new Error('There is no module "' + name + '" here, only "node:fs".')
    },
  })
  return error
}`

export const FS_MODULE = `const fs = require('fs')
export default fs
export const {
  readFileSync, writeFileSync, appendFileSync, existsSync, readdirSync, unlinkSync, mkdirSync,
} = fs`
