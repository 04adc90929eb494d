/** With "<" escaped, no text can close the block that it is quoted in. */
export function quoted(item: object): string {
  return JSON.stringify(item).replaceAll('<', '\\u003c')
}
