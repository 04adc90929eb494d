import { createContext, use } from 'react'
import { shortId } from './format.ts'

export interface Operator {
  keyId: string
  admin: boolean
  app: string
  name: string | undefined
}

export const OperatorContext = createContext<Operator | undefined>(undefined)

export function useOperator(): Operator {
  return use(OperatorContext) as Operator
}

/** Anyone can type any name, so the key is named too. */
export function signatureOf({ name, keyId }: Operator): string {
  const key = keyId.includes('-') ? `key ${shortId(keyId)}` : keyId
  return name ? `${name} (${key})` : key
}
