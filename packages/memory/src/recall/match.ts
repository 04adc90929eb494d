import type { Channels } from '@runlore/contracts'
import type { ItemRef } from './items.ts'

export const NO_CHANNELS: Channels = {
  terms: 0,
  vector: 0,
  key: 0,
  context: 0,
  author: 0,
  date: 0,
  prior: 0,
  weight: 0,
}

export interface Match extends ItemRef {
  score: number
  channels: Channels
  outdatedBy?: string
}
