import { type ReactNode, type RefObject, useEffect, useRef } from 'react'
import { useLocation } from 'wouter'
import { ModalHost } from '../actions/modal.tsx'
import { OutcomeHost, Outcomes } from '../actions/outcomes.tsx'
import type { Credentials } from '../credentials.ts'
import { Field } from '../ui/controls.tsx'
import { Nav } from './nav.tsx'
import { Routes } from './routes.tsx'
import { StaleNotice, useStaleness } from './staleness.tsx'
import { TopBar } from './top-bar.tsx'

interface Props {
  credentials: Credentials
  onChange: (next: Credentials | undefined) => void
}

export function Shell({ credentials, onChange }: Props): ReactNode {
  const main = useArrival()
  const staleness = useStaleness()
  return (
    <OutcomeHost>
      <ModalHost>
        <div className={staleness ? 'shell stale' : 'shell'}>
          <a className="skip" href="#main">
            Skip to the content
          </a>
          <header className="side">
            <div className="brand">
              <img src="/icon.svg" alt="" /> Runlore <a href="/docs">API</a>
            </div>
            <Nav />
            <div className="account">
              <Field label="Your name">
                <input
                  value={credentials.name ?? ''}
                  maxLength={100}
                  placeholder="Your name"
                  onChange={({ target }) => onChange({ ...credentials, name: target.value })}
                />
              </Field>
              <button className="quiet" onClick={() => onChange(undefined)}>
                Sign out
              </button>
            </div>
          </header>
          <div className="content">
            <TopBar isStale={staleness !== undefined} />
            <main ref={main} id="main" tabIndex={-1}>
              <Routes />
            </main>
            {/* At the foot, where they push no button aside. */}
            <footer className="notices">
              {staleness && <StaleNotice staleness={staleness} />}
              <Outcomes />
            </footer>
          </div>
        </div>
      </ModalHost>
    </OutcomeHost>
  )
}

/** Does what loading a page would: a new view starts at its top, and so does the keyboard. */
function useArrival(): RefObject<HTMLElement | null> {
  const main = useRef<HTMLElement>(null)
  const [path] = useLocation()
  const shown = useRef(path)
  useEffect(() => {
    if (shown.current === path) return
    shown.current = path
    scrollTo(0, 0)
    main.current?.focus({ preventScroll: true })
  }, [path])
  return main
}
