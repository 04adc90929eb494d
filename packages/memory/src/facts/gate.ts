import { fold } from '../indexing/tokenize.ts'

// Thanks, greetings and acknowledgements. "Yes" and "no" are not here: they may answer a question.
const PLEASANTRIES = fold(`
  ok, okay, k, kk, alright, got it, i see, cool, great, nice, perfect, awesome, lol, haha, hmm, wow,
  thanks, thank you, thx, ty, so much, very much, a lot, many thanks, cheers, please, no problem,
  hi, hello, hey, there, bye, goodbye, see you, good morning, good evening, good night,
  gracias, muchas gracias, vale, hola, adiós, merci, beaucoup, d'accord, bonjour, salut, au revoir,
  danke, vielen dank, alles klar, hallo, tschüss, grazie, mille, ciao, obrigado, obrigada, olá,
  tchau, bedankt, dank je, takk, tusen takk, tack, tak, hei, hej, kiitos, dziękuję, dzięki, cześć,
  teşekkürler, teşekkür ederim, tamam, merhaba, terima kasih, cảm ơn, xin chào,
  спасибо, большое, хорошо, ладно, ок, понятно, привет, пока, дякую, ευχαριστώ,
  شكرا, حسنا, مرحبا, תודה, שלום, धन्यवाद, शुक्रिया, ठीक है, नमस्ते, ขอบคุณ, สวัสดี, ครับ, ค่ะ,
  好的, 好, 嗯, 哦, 哈, 谢谢你, 谢谢, 謝謝, 多谢, 感谢, 收到, 明白了, 明白, 知道了, 你好, 您好, 再见,
  ありがとうございます, ありがとう, どうも, 了解です, 了解, わかりました, こんにちは, さようなら,
  감사합니다, 고마워요, 고마워, 알겠습니다, 안녕하세요, 안녕`)

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ').trim()
const PHRASES = PLEASANTRIES.split(',')
  .map(lettersOf)
  .sort((a, b) => b.length - a.length)
const LONGEST_PLEASANTRY = 60

/** False only if the message is sure to hold no fact, which saves a model call. */
export function mayHoldFact(text: string): boolean {
  if (text.length > LONGEST_PLEASANTRY) return true
  // A variation selector is a mark, and all that is left of an emoji.
  let rest = lettersOf(fold(text).replace(/\uFE0F/g, ''))
  while (rest) {
    const phrase = PHRASES.find((each) => rest.startsWith(each) && endsAt(rest, each.length))
    if (!phrase) return true
    rest = rest.slice(phrase.length).trimStart()
  }
  return false
}

/** "Heike" does not begin with a greeting. In unspaced scripts any place may be a word's end. */
function endsAt(text: string, place: number): boolean {
  return !/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{2}/u.test(text.slice(place - 1, place + 1))
}
