// Forms that are also common words in their own right ("left", "saw", "rose", "bit") are left out.
const FAMILIES = `become became, begin began begun, break broke broken, bring brought, build built,
  buy bought, catch caught, choose chose chosen, come came, draw drew drawn, drink drank drunk,
  drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found,
  fly flew flown, forget forgot forgotten, freeze froze frozen, get got gotten, give gave given,
  go went gone goes, grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept,
  know knew known, learn learnt, lend lent, lose lost, make made, mean meant, meet met, pay paid,
  ride rode ridden, run ran, say said, see seen, sell sold, send sent, show shown, sing sang sung,
  sit sat, sleep slept, speak spoke spoken, spend spent, stand stood, steal stole stolen,
  swim swam swum, take took taken, teach taught, tell told, think thought, throw threw thrown,
  understand understood, wake woke woken, wear wore worn, win won, write wrote written,
  child children, foot feet, man men, mouse mice, tooth teeth, wife wives, woman women`

/** What a stemmer misses: "What did I buy?" is answered by "I bought". Maps a form to its base. */
export const IRREGULAR_FORMS: ReadonlyMap<string, string> = new Map(
  FAMILIES.split(',').flatMap((family) => {
    const [base = '', ...forms] = family.trim().split(' ')
    return forms.map((form) => [form, base] as const)
  }),
)
