/** The name that `given` is most likely a misspelling of, if any is close enough. */
export function nearestName(given: string, names: Iterable<string>): string | undefined {
  const written = plain(given)
  let nearest: string | undefined
  let fewest = Math.max(1, Math.floor(written.length / 3)) + 1
  for (const name of names) {
    const known = plain(name)
    // A name that has lost or gained its ending, as `timeout` has, counts as one slip.
    const isCut =
      Math.min(written.length, known.length) >= 4 &&
      (known.startsWith(written) || written.startsWith(known))
    const slips = Math.min(editsBetween(written, known), isCut ? 1.5 : Infinity)
    if (slips < fewest) [nearest, fewest] = [name, slips]
  }
  return nearest
}

/** `order_status` and `orderStatus` are the same name, misspelt. */
function plain(name: string): string {
  return name.toLowerCase().replaceAll(/[_.-]/g, '')
}

/** An edit adds, drops or changes a letter, or swaps two neighbours. */
function editsBetween(a: string, b: string): number {
  const rows: number[][] = []
  const at = (i: number, j: number): number => rows[i]?.[j] ?? Infinity
  for (let i = 0; i <= a.length; i++) {
    const row = [i]
    rows.push(row)
    for (let j = 1; j <= b.length; j++) {
      const isSwap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]
      row[j] = Math.min(
        at(i - 1, j) + 1,
        at(i, j - 1) + 1,
        at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1),
        isSwap ? at(i - 2, j - 2) + 1 : Infinity,
      )
    }
  }
  return at(a.length, b.length)
}
