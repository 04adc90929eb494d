const HARMFUL = 'button.risky, button.guarded'
const HOLD_MS = 1500
/** A finger comes down a little apart each time, and a mouse does not. */
const TAP_PIXELS = 20

/**
 * A page that follows live data moves. A harmful button that arrives under a resting pointer, or
 * under the second tap of a pair, was not aimed at, so it is disabled for a moment.
 */
export function holdArrivingButtons(): void {
  let last = { x: NaN, y: NaN, at: 0, button: null as Element | null }
  const buttonOf = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest('button') : null

  function remember(event: PointerEvent): void {
    last = { x: event.clientX, y: event.clientY, at: event.timeStamp, button: buttonOf(event) }
  }

  function holdIfUnaimed(event: PointerEvent): void {
    const button = buttonOf(event)
    if (!button?.matches(HARMFUL) || button === last.button) return
    const distance = Math.hypot(event.clientX - last.x, event.clientY - last.y)
    const isResting =
      event.pointerType === 'touch'
        ? distance < TAP_PIXELS && event.timeStamp - last.at < HOLD_MS
        : distance === 0
    if (!isResting) return
    button.setAttribute('aria-disabled', 'true')
    setTimeout(() => button.removeAttribute('aria-disabled'), HOLD_MS)
  }

  function refuseIfHeld(event: MouseEvent): void {
    // A click that the keyboard makes has no count, and is always aimed.
    if (event.detail === 0 || !buttonOf(event)?.hasAttribute('aria-disabled')) return
    event.preventDefault()
    event.stopPropagation()
  }

  addEventListener('pointermove', remember, true)
  addEventListener('pointerdown', remember, true)
  addEventListener('pointerover', holdIfUnaimed, true)
  addEventListener('click', refuseIfHeld, true)
}
