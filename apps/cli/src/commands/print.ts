type Cell = string | number | boolean | null | undefined

/** Users' and models' text must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD')
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2))
}

export function printTable(headings: string[], rows: Cell[][]): void {
  const lines = [headings, ...rows].map((row) =>
    row.map((cell) => printable(String(cell ?? '-').replace(/\s+/g, ' '))),
  )
  const widths = headings.map((_, column) =>
    lines.reduce((width, line) => Math.max(width, line[column]?.length ?? 0), 0),
  )
  for (const line of lines) {
    console.log(
      line
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
  }
}
