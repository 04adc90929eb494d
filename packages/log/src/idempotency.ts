import { Problem } from '@runlore/contracts'

export function keyReused(): Problem {
  return new Problem(
    'idempotency_key_reused',
    'This Idempotency-Key was already used for a different request.',
  )
}
