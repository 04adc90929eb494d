import {
  createContext,
  type ReactNode,
  use,
  useCallback,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react'

export interface Modal {
  title: string
  body: (close: () => void) => ReactNode
}

const OpenContext = createContext<(modal: Modal) => void>(() => {})

/**
 * A dialog is opened with a copy of what it is about, and lives here. So it neither changes nor
 * closes when the row that it came from does.
 */
export function ModalHost({ children }: { children: ReactNode }): ReactNode {
  const [shown, setShown] = useState<Modal & { id: number }>()
  const openings = useRef(0)
  const open = useCallback((modal: Modal) => setShown({ ...modal, id: ++openings.current }), [])
  // The close event comes late, and must not close a dialog that has been opened since.
  const forget = (id: number): void => setShown((now) => (now?.id === id ? undefined : now))
  return (
    <OpenContext value={open}>
      {children}
      {shown && <Dialog key={shown.id} modal={shown} onClose={() => forget(shown.id)} />}
    </OpenContext>
  )
}

export function useModal(): (modal: Modal) => void {
  return use(OpenContext)
}

function Dialog({ modal, onClose }: { modal: Modal; onClose: () => void }): ReactNode {
  const id = useId()
  const dialog = useRef<HTMLDialogElement>(null)
  const close = useCallback(() => dialog.current?.close(), [])
  useEffect(() => {
    dialog.current?.showModal()
    // After Back, it would stand over a view that it has nothing to do with.
    addEventListener('popstate', close)
    return () => removeEventListener('popstate', close)
  }, [close])
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{modal.title}</h2>
      {modal.body(close)}
    </dialog>
  )
}
