export { hashedEmbedding } from './embeddings.ts'
export type {
  EmbedScript,
  ModelMessage,
  ModelRequest,
  ModelScript,
  Reply,
  ReplyContent,
  ReplyError,
} from './script.ts'
export { startModelServer, type ModelServer } from './server.ts'
