export const PAGE = 200

/** Every row, where `read` gives the next `PAGE` of them. */
export async function* inPages<Row>(read: (last?: Row) => Promise<Row[]>): AsyncGenerator<Row> {
  for (let rows = await read(); ; rows = await read(rows.at(-1))) {
    yield* rows
    if (rows.length < PAGE) return
  }
}
