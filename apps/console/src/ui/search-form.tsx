import { type ReactNode, useState } from 'react'
import { setParams, useParams } from '../url.ts'
import { submitted } from './controls.tsx'

/** Its words are the URL's `query`. The same words again change no URL, so they call `onRepeat`. */
export function SearchForm({
  placeholder,
  onRepeat,
}: {
  placeholder: string
  onRepeat: () => void
}): ReactNode {
  const { query = '' } = useParams()
  const [typed, setTyped] = useState({ over: query, text: query })
  if (typed.over !== query) setTyped({ over: query, text: query })
  return (
    <form
      className="row"
      role="search"
      aria-label="By meaning and words"
      onSubmit={submitted(() =>
        typed.text === query ? onRepeat() : setParams({ query: typed.text }),
      )}
    >
      <input
        className="grows"
        type="search"
        aria-label="Query"
        placeholder={placeholder}
        value={typed.text}
        onChange={({ target }) => setTyped({ over: query, text: target.value })}
      />
      <button className="primary">Search</button>
    </form>
  )
}
