export { type AllowedHost, parseAllowedHost } from './address-rule.ts'
export * from './guarded-fetch.ts'
export * from './retry-after.ts'
export * from './signature.ts'
