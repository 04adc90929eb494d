import type { FormEvent, ReactNode } from 'react'

export function Field({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      {children}
    </label>
  )
}

interface ChoiceProps {
  label: string
  /** From value to caption. */
  options: [string, string][]
  value: string
  onChange: (value: string) => void
}

export function Choice({ label, options, value, onChange }: ChoiceProps): ReactNode {
  return (
    <div className="choice" role="group" aria-label={label}>
      {options.map(([option, caption]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {caption}
        </button>
      ))}
    </div>
  )
}

/** A form's `onSubmit`, given its fields by name. */
export function submitted(
  handle: (fields: Record<string, string>) => void,
): (event: FormEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault()
    handle(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>)
  }
}

/** Of a field that takes JSON, and may be left empty. */
export function readJson(field: string, typed: string): unknown {
  if (!typed.trim()) return undefined
  try {
    return JSON.parse(typed)
  } catch {
    throw new Error(`${field} must be JSON, such as {"plan": "free"}.`)
  }
}
