/** What kind of thing a message says. The index holds no text, so ranking goes by these bits. */
export const TRAITS = { asks: 1, onlyAsks: 2, tellsWhen: 4, aboutSelf: 8, names: 16 } as const

const QUESTION_MARK = /[?？؟]/
const STATEMENT = /[.!。！](\s|$)|[。！]/
// These two know English. In another language no message has their traits.
const TIME_WORDS =
  /\b(yesterday|today|tonight|tomorrow|ago|recently|since|(last|next|this|past) (\w+ )?(night|morning|evening|week|weekend|month|year|spring|summer|fall|autumn|winter)|(mon|tues|wednes|thurs|fri|satur|sun)day|january|february|april|june|july|august|september|october|november|december|(19|20)\d\d)\b/i
const FIRST_PERSON = /\b(i|my|we|our)\b/i
/** A number, or a capital inside a sentence that does not just address somebody: "Thanks, Ann!" */
const NAME_OR_NUMBER = /\d|\p{Ll} \p{Lu}\p{Ll}/u

export function traitsOf(text: string): number {
  const asks = QUESTION_MARK.test(text)
  return (
    (asks ? TRAITS.asks : 0) |
    (asks && !STATEMENT.test(text) ? TRAITS.onlyAsks : 0) |
    (TIME_WORDS.test(text) ? TRAITS.tellsWhen : 0) |
    (FIRST_PERSON.test(text) ? TRAITS.aboutSelf : 0) |
    (NAME_OR_NUMBER.test(text) ? TRAITS.names : 0)
  )
}
