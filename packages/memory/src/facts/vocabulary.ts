import { type MemoryConfig, NOTE, type VocabularyEntry } from '@runlore/contracts'

export type Vocabulary = ReadonlyMap<string, VocabularyEntry>

const one = (description: string): VocabularyEntry => ({ holds: 'one', description })
const many = (description: string): VocabularyEntry => ({ holds: 'many', description })

const DEFAULT_VOCABULARY: Record<string, VocabularyEntry> = {
  'profile:name': one("The user's name, or what they want to be called"),
  'profile:city': one('The city or town where the user lives now'),
  'profile:country': one('The country where the user lives now'),
  'profile:timezone': one("The user's time zone"),
  'profile:birthday': one("The user's date of birth"),
  'profile:pronouns': one("The user's pronouns"),
  'profile:occupation': one("The user's job or role"),
  'profile:employer': one('Where the user works or studies'),
  'profile:languages': many('A language that the user speaks'),
  'profile:family': many('A relative or partner, as "relation: name"'),
  'profile:pets': many('A pet, as "kind: name"'),
  'profile:skills': many('Something that the user is skilled in'),
  'preference:language': one('The language in which the user wants answers'),
  'preference:style': one('The tone, length or format in which the user wants answers'),
  'preference:contact': one('How the user wants to be contacted'),
  'preference:risk_level': one("The user's appetite for financial risk"),
  'preference:likes': many('Something that the user likes or enjoys'),
  'preference:dislikes': many('Something that the user dislikes or avoids'),
  'constraint:allergy': many('Something that the user is allergic to, or cannot tolerate'),
  'constraint:diet': many('A diet that the user keeps'),
  'constraint:accessibility': many('An accessibility need of the user'),
  'constraint:budget': one('How much the user is willing to spend'),
  'goal:current': many('A lasting goal or project that the user is working on'),
}

const NOTES = many('Anything else that is worth remembering, as one self-contained sentence')

/** Whether it is the key of notes. One of the same name that a config defines is an ordinary key. */
export function isOpen(entry: VocabularyEntry | undefined): boolean {
  return entry === NOTES
}

export function createVocabulary({ vocabulary, vocabularyMode, notes }: MemoryConfig): Vocabulary {
  const base =
    vocabularyMode === 'extend' ? { ...DEFAULT_VOCABULARY, ...(notes && { [NOTE]: NOTES }) } : {}
  return new Map(Object.entries({ ...base, ...vocabulary }))
}

export function extractable(vocabulary: Vocabulary): Vocabulary {
  return new Map(Array.from(vocabulary).filter(([, entry]) => entry.extract !== false))
}
