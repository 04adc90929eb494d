import type { UsageRow } from '@runlore/contracts'

const plainNumber = new Intl.NumberFormat('en', { useGrouping: false, maximumFractionDigits: 15 })

export function toCsv(columns: (keyof UsageRow)[], rows: UsageRow[]): string {
  const lines = [columns, ...rows.map((row) => columns.map((column) => cell(row[column])))]
  return lines.map((line) => `${line.join(',')}\r\n`).join('')
}

function cell(value: string | number | null | undefined): string {
  if (value == null) return ''
  if (typeof value === 'number') return plainNumber.format(value)
  // A spreadsheet would run a cell that begins like this as a formula, quoted or not.
  const text = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(value) ? `'${value}` : value
  return /[",;\r\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}
