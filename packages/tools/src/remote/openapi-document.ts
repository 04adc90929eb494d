import {
  invalidField,
  isDeeperThan,
  isJsonObject,
  type JsonObject,
  MAX_STORED_DEPTH,
  messageOf,
  type OpenApiToolDefinition,
} from '@runlore/contracts'
import { DISCOVERY_TIMEOUT_MS } from './operation.ts'
import { readText } from './reply.ts'
import { type Channel, resolveHeaders, send } from './send.ts'

export interface LoadedDocument {
  document: JsonObject
  /** Where it was found, after redirects: the base of a relative server URL. */
  location?: string
}

export async function loadDocument(
  definition: OpenApiToolDefinition,
  channel: Channel,
): Promise<LoadedDocument> {
  const { document, url } = definition
  if ((document === undefined) === (url === undefined)) {
    throw invalidField('document', 'give either the document or its url')
  }
  try {
    if (url === undefined) return { document: await parseDocument(document) }
    // A document is often kept by someone who must not see the API's credentials.
    const isOwn = URL.parse(definition.baseUrl ?? '')?.origin === new URL(url).origin
    const response = await send(channel.outbound, {
      url,
      method: 'GET',
      ...(isOwn ? resolveHeaders(definition, channel.secrets) : { headers: {}, secretHeaders: {} }),
      signal: AbortSignal.timeout(DISCOVERY_TIMEOUT_MS),
    })
    if (!isOwn && [401, 403].includes(response.status)) {
      await response.body?.cancel()
      const hint = 'The headers are sent for the document only if baseUrl has the same origin.'
      throw new Error(`The server answered ${response.status}. ${hint}`)
    }
    const text = await readText(response, channel)
    return { document: await parseDocument(text), location: response.url }
  } catch (error) {
    throw invalidField(url === undefined ? 'document' : 'url', messageOf(error))
  }
}

async function parseDocument(source: unknown): Promise<JsonObject> {
  const document = typeof source === 'string' ? await parseText(source) : source
  if (isJsonObject(document) && 'swagger' in document) {
    throw new Error('is Swagger 2.0: convert it to OpenAPI 3.0 or 3.1')
  }
  if (!isJsonObject(document) || !/^"?3(\.[01]\b|$)/.test(JSON.stringify(document['openapi']))) {
    throw new Error('is not an OpenAPI 3.0 or 3.1 document')
  }
  // A YAML alias inside its own anchor ends here too.
  if (isDeeperThan(document, MAX_STORED_DEPTH)) throw new Error('is nested too deeply')
  return document
}

async function parseText(text: string): Promise<unknown> {
  try {
    return JSON.parse(text)
  } catch {
    const yaml = await import('yaml')
    try {
      // Without the excerpt of a pretty error, which could hold part of an echoed secret.
      const options = { merge: true, logLevel: 'error', prettyErrors: false } as const
      return yaml.parse(text, { ...options, schema: 'core', uniqueKeys: false })
    } catch (error) {
      const at = error instanceof yaml.YAMLError ? error.pos[0] : undefined
      const line = at === undefined ? '' : ` (line ${text.slice(0, at).split('\n').length})`
      throw new Error(`is neither JSON nor YAML: ${messageOf(error)}${line}`, { cause: error })
    }
  }
}
