import type { ModelRequest } from '@runlore/testing'
import type { World } from '../support/world.ts'

export const OPENAI = 'openai:gpt-5'
export const CLAUDE = 'anthropic:claude-opus-5-5'
export const OLDER_CLAUDE = 'anthropic:claude-sonnet-4-5'
export const GEMINI = 'google:gemini-3-pro'
export const STRICT = [OPENAI, CLAUDE, GEMINI]
export const ALL = [...STRICT, 'compatible:chat']

export const where = { userId: 'ada', sessionId: 's' }

export const refusals = ({ model }: Pick<World, 'model'>) =>
  model.requests.flatMap(({ model: name, refusal }) => (refusal ? `${name}: ${refusal}` : []))

export const sent = (request: ModelRequest | undefined) => JSON.stringify(request?.body)

/** One agent for each model, named by its place. */
export const agentsFor = (models: string[], agent: object = {}) =>
  Object.fromEntries(models.map((model, index) => [`a${index}`, { ...agent, model }]))
