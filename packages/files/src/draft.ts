import type { EventContent, FileInfo, RunFile } from '@runlore/contracts'
import { type Draft, draft } from '@runlore/log'

export type FileDraft = Draft<'file.stored'>

/** A file whose bytes are in hand. They are stored by the commit that has its event. */
export function fileDraft(
  origin: RunFile['origin'],
  content: EventContent<'file.stored'>,
  bytes: Uint8Array,
): FileDraft {
  return draft('file.stored', { bytes: bytes.length, origin }, content, { bytes })
}

export function infoOfDraft({ id, data, content }: FileDraft): FileInfo {
  return { id, ...content, bytes: data.bytes }
}
