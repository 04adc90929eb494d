import type { ReactNode } from 'react'

/** One item of a run's timeline. */
export interface Entry {
  title: ReactNode
  tone?: 'accent' | 'good' | 'bad' | 'warn'
  note?: string
  body?: ReactNode
}
