import { STATUS_CODES } from 'node:http'
import { Problem, problemStatus } from '@runlore/contracts'
import { isContention, isOutage, unavailable } from '@runlore/log'

export function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error
  if (isOutage(error) || isContention(error)) return unavailable()
  return new Problem('internal_error', "Something went wrong on our side. See the server's log.")
}

export function problemDocument({ code, message, errors }: Problem): string {
  const status = problemStatus[code]
  const title = STATUS_CODES[status]
  return JSON.stringify({ type: 'about:blank', title, status, code, detail: message, errors })
}

export function problemResponse(problem: Problem): Response {
  const status = problemStatus[problem.code]
  const headers: Record<string, string> = { 'content-type': 'application/problem+json' }
  if (status === 401) headers['www-authenticate'] = 'Bearer'
  if (status === 429 || status === 503) headers['retry-after'] = status === 429 ? '5' : '1'
  return new Response(problemDocument(problem), { status, headers })
}
