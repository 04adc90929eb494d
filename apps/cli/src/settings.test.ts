import { resolve } from 'node:path'
import { configSchema } from '@runlore/contracts'
import { expect, test } from 'vitest'
import { readSettings } from './settings.ts'

test('with no variables, it listens on loopback and keeps its data beside the project', () => {
  expect(readSettings({}, configSchema.parse({}))).toMatchObject({
    RUNLORE_HOST: '127.0.0.1',
    PORT: 7411,
    RUNLORE_DATA_DIR: resolve('.runlore'),
  })
})
