import { type MessageContent, Problem, readFileSource, type UserToken } from '@runlore/contracts'
import type { ChatRequest, ClientMessage, TurnRequest } from '@runlore/runs'

/**
 * What counts of a request that came with an end user's token: the user's own words and answers.
 * The rest is left out and not refused, since clients send their state and greetings unasked.
 */
export function limitToToken(request: ChatRequest, token: UserToken | undefined): ChatRequest {
  if (!token) return request
  const { answers, continues, turn } = request
  return { answers, continues, turn: turn && limitTurn(turn, token) }
}

function limitTurn(turn: TurnRequest, { context }: UserToken): TurnRequest {
  const { agent, ifBusy, metadata } = turn.run
  if (linksToFile(turn.message.input)) {
    const why = "With an end user's token, a file cannot be a link. Upload it instead."
    throw new Problem('forbidden', why)
  }
  // It tells a retry from a regenerate. Any other key could pass for the app's own.
  const agUiRunId = metadata?.['agUiRunId']
  const isOwn = ({ role, content }: ClientMessage): boolean =>
    role === 'user' && !linksToFile(content)
  return {
    run: { agent, ifBusy, context, metadata: typeof agUiRunId === 'string' ? { agUiRunId } : {} },
    earlier: turn.earlier.filter(isOwn),
    message: turn.message,
    replaces: turn.replaces,
    ownFilesOnly: true,
    regenerates: (run) => turn.regenerates(run),
  }
}

/** A provider opens a link with the app's credentials, and so could reach the app's own files. */
function linksToFile(content: MessageContent | null | undefined): boolean {
  if (!Array.isArray(content)) return false
  return content
    .flatMap((part) => [part['data'], part['image']])
    .some((source) => typeof source === 'string' && 'url' in (readFileSource(source) ?? {}))
}
