/** English words that say nothing of what a text is about. IDF deals with other languages'. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about above after again all also am an and any are as at be because been before being below
  between both but by can could did do does doing down during each few for from further had has have
  having he her here hers herself him himself his how i if in into is it its itself just me more most
  my myself no nor not of off on once only or other our ours ourselves out over own same she should so
  some such than that the their theirs them themselves then there these they this those through to too
  under until up very was we were what when where which while who whom whose why will with would you
  your yours yourself yourselves`.split(/\s+/),
)

/** Questions are full of these and notes seldom have them, so IDF would take them for telling. */
export const CHINESE_QUESTION_WORDS =
  /[为為]?什[么麼](?:时候|時候)?|怎[么麼][样樣]?|多少|哪[里裡儿兒]?|[谁誰吗嗎呢]/g
