import { toStorableText } from '@runlore/contracts'
import type { Env } from './built-in-providers.ts'

export type Redactor = (text: string) => string

const MAX_LENGTH = 500
const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD)$/i
/** For the keys of configured providers, which need not come from the environment. */
const SECRET_SHAPE =
  /\b(?:sk-|AIza)[\w*-]{8,}|(?<=\bBearer )[\w.~+/=-]{8,}|(?<=:\/\/)[^\s/@]+(?=@)/g

/** Makes a provider's error text fit to store and show: one bounded line, with no key in it. */
export function createRedactor(env: Env): Redactor {
  return (text) => {
    let clean = toStorableText(text)
    for (const [name, value = ''] of Object.entries(env)) {
      const secret = value.trim()
      if (secret.length >= 4 && SECRET_NAME.test(name)) clean = clean.replaceAll(secret, '[hidden]')
    }
    const line = clean
      .slice(0, MAX_LENGTH * 4)
      .replace(SECRET_SHAPE, '[hidden]')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
    const characters = Array.from(line)
    return characters.length > MAX_LENGTH ? `${characters.slice(0, MAX_LENGTH).join('')}…` : line
  }
}
