import { stem } from 'porter2'
import { IRREGULAR_FORMS } from './irregular-forms.ts'
import { CHINESE_QUESTION_WORDS, STOP_WORDS } from './stop-words.ts'

// Scripts that put no spaces between words, and Korean, which joins particles to them.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`
const TOKEN = new RegExp(
  String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+(?:\+\+|#(?!\w))?`,
  'gu',
)
// "Won't" and "can't" go whole, or they would leave "wo" and "ca".
const CONTRACTION =
  /(?:\b(?:wo|ca)n['’]t|(?<=\p{L})(?:n['’]t|['’](?:s|m|d|re|ve|ll)))(?![\p{L}\p{N}])/gu
// Accents, and the optional vowel signs of Hebrew and Arabic. Other scripts' marks are letters.
const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u064b-\u0652]/g
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  ø: 'o',
  æ: 'ae',
  œ: 'oe',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
}
const UNSPACED_TERM = new RegExp(`^[${UNSPACED}]`, 'u')
const MAX_WORD_LENGTH = 64
const MAX_PHRASE_CHARS = 100

/** Makes texts equal that differ only in case, width or accents. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(/[ßøæœłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC')
}

/**
 * The terms of a text, in order and with repeats: stemmed words, and for unspaced scripts each
 * character and each pair. Postgres's own parser takes a whole Chinese clause for one word.
 */
export function tokenize(text: string): string[] {
  const terms: string[] = []
  const plain = fold(text).replace(CONTRACTION, '').replace(CHINESE_QUESTION_WORDS, ' ')
  for (const [word, unspaced] of plain.matchAll(TOKEN)) {
    if (unspaced) {
      let previous = ''
      for (const character of unspaced) {
        terms.push(character)
        if (previous) terms.push(previous + character)
        previous = character
      }
    } else if (!STOP_WORDS.has(word)) {
      terms.push(
        /^[a-z]{1,40}$/.test(word)
          ? stem(IRREGULAR_FORMS.get(word) ?? word)
          : Array.from(word).slice(0, MAX_WORD_LENGTH).join(''),
      )
    }
  }
  return terms
}

/** For a text that has no terms, such as "Who are we?", one term that stands for all of its words. */
export function stopPhrase(text: string): string[] {
  if (text.length > MAX_PHRASE_CHARS || tokenize(text).length > 0) return []
  const words = fold(text).match(/\p{L}+/gu)
  return words ? [`"${words.join(' ')}"`] : []
}

/** Whether a term is a character, or a pair of them, and not a word. */
export function isUnspaced(term: string): boolean {
  return UNSPACED_TERM.test(term)
}

export function countTerms(terms: string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1)
  return counts
}
