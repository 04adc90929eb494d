import type { ProviderError } from '../provider-error.ts'
import { markForCache, setCacheKey } from './cache.ts'
import { oneTextInResults, resultsWithoutFiles, textFilesAsText } from './files.ts'
import { alternateRoles, dropBlanks, openWithUser } from './messages.ts'
import { safeCallIds, safeToolNames } from './names.ts'
import { objectAtRoot, schemaInInstructions, strictWhereAllowed, withoutBounds } from './output.ts'
import { answerWithoutCommentary, checkEnding, refuseCutCalls } from './replies.ts'
import type { Adapt, Target } from './rule.ts'
import { withDefaults } from './rule.ts'
import { separateThinkTags } from './think-tags.ts'
import { bindThinking, ownReasoningOnly, thinkingOffIfMissing } from './thinking.ts'
import { portableToolSchemas, safePropertyNames } from './tool-schemas.ts'

export interface Rule {
  /** What is demanded, and where that is stated or was reported. */
  source: string
  /** Every model, if there is none. */
  for?: (target: Target) => boolean
  /**
   * For what only some servers demand, and others would be worse off with. The rule is tried after
   * such an error, and kept for that model if the request is then accepted.
   */
  after?: (error: ProviderError) => boolean
  adapt: Adapt
}

const only =
  (...apis: Target['api'][]) =>
  ({ api }: Target): boolean =>
    apis.includes(api)

/**
 * All that Runlore knows of providers' demands. A request goes through them from top to bottom, and
 * its reply from bottom to top.
 */
export const RULES: Rule[] = [
  {
    source:
      'Gemini API reference, "FinishReason"; Anthropic, "Handling stop reasons": a reply with ' +
      'status 200 can be a refusal or a failed generation.',
    adapt: checkEnding,
  },
  {
    source: 'OpenAI Responses API, `phase`: commentary is said on the way, and is no answer.',
    adapt: answerWithoutCommentary,
  },
  {
    source:
      'Anthropic, "Handling stop reasons": at max_tokens the last tool call may be incomplete.',
    adapt: refuseCutCalls,
  },
  {
    source:
      'Reasoning is signed or encrypted for the provider that wrote it. Anthropic and OpenAI ' +
      'refuse a message that ends in it.',
    adapt: ownReasoningOnly,
  },
  {
    source: "OpenAI's file inputs take PDF alone, and Anthropic's documents PDF and text/plain.",
    adapt: textFilesAsText,
  },
  {
    source:
      'Chat completions hold text alone in a tool message, so the AI SDK sends base64 as text.',
    for: ({ provider }) => provider.endsWith('.chat'),
    adapt: resultsWithoutFiles,
  },
  {
    source:
      'Gemini wants one functionResponse for each call. Before Gemini 3, the AI SDK sends one ' +
      'for each text of a result.',
    for: only('google'),
    adapt: oneTextInResults,
  },
  {
    source: 'Anthropic: "text content blocks must be non-empty", and so must messages be.',
    adapt: dropBlanks,
  },
  {
    source:
      'Gemini: a function call "comes immediately after a user turn or after a function ' +
      'response turn". Anthropic on Bedrock: a conversation starts with a user message.',
    for: only('google', 'anthropic'),
    adapt: openWithUser,
  },
  {
    source: 'The chat templates of Mistral and Gemma: "Conversation roles must alternate".',
    after: ({ refused }) => refused,
    adapt: alternateRoles,
  },
  {
    source:
      "OpenAI and Anthropic: a tool's schema is an object with no anyOf, oneOf or allOf at its " +
      'root, in JSON Schema 2020-12. OpenAI wants `properties` and `items` to be there.',
    adapt: portableToolSchemas,
  },
  {
    source:
      'Anthropic: "Property keys should match pattern ^[a-zA-Z0-9_.-]{1,64}$". ' +
      'Vertex AI, "FunctionDeclaration", limits them too.',
    for: ({ api, modelId }) =>
      api === 'anthropic' || api === 'google' || /claude|gemini/i.test(modelId),
    adapt: safePropertyNames,
  },
  {
    source:
      'OpenAI and Anthropic: names match ^[a-zA-Z0-9_-]{1,64}$, in earlier calls too. Gemini: ' +
      'they start with a letter or an underscore.',
    adapt: safeToolNames,
  },
  {
    source:
      "Anthropic: calls' ids are unique and match ^[a-zA-Z0-9_-]+$. OpenAI: at most 40 " +
      'characters in chat completions, and 64 in responses. Mistral: nine letters or digits.',
    adapt: safeCallIds,
  },
  {
    source: 'OpenAI, "Structured Outputs": the root is an object, and not anyOf. Anthropic too.',
    for: only('openai', 'anthropic', 'other'),
    adapt: objectAtRoot,
  },
  {
    source: 'Gemini: bounds give "a constraint that has too many states for serving" (reported).',
    for: ({ api, modelId }) => api === 'google' || /gemini/i.test(modelId),
    adapt: withoutBounds,
  },
  {
    source:
      'DeepSeek and others have no json_schema, and every provider limits the size of a schema.',
    after: ({ status = 0, text }) =>
      [400, 422, 500, 501].includes(status) &&
      /response.?(format|mime)|schema|grammar|structured|invalid argument/i.test(text),
    adapt: schemaInInstructions,
  },
  {
    source: 'OpenAI, "Structured Outputs", "Supported schemas".',
    for: only('openai', 'other'),
    adapt: strictWhereAllowed,
  },
  {
    source:
      'The model cards of DeepSeek-R1 and Qwen3: thoughts come in <think> tags, and the chat ' +
      'template may have written the opening one.',
    adapt: separateThinkTags,
  },
  {
    source: '@ai-sdk/anthropic, "Thinking Binding Controls".',
    for: only('anthropic'),
    adapt: bindThinking,
  },
  {
    source:
      'Anthropic, "Extended thinking": with a budget, a turn that uses tools starts with thinking.',
    for: only('anthropic'),
    adapt: thinkingOffIfMissing,
  },
  {
    source: 'Anthropic, "Prompt caching": nothing is cached without a mark, and four are allowed.',
    for: only('anthropic'),
    adapt: markForCache,
  },
  {
    source: 'OpenAI, "Prompt caching": prompt_cache_key sends alike prompts to the same machine.',
    for: only('openai'),
    adapt: setCacheKey,
  },
  {
    source:
      "With `store`, the AI SDK sends references to OpenAI's copies of replies, which expire.",
    for: only('openai'),
    adapt: ({ settings }) => ({ settings: withDefaults(settings, 'openai', { store: false }) }),
  },
]
