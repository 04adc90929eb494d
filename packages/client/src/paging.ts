import type { Page } from '@runlore/contracts'
import type { CallOptions, Transport } from './transport.ts'

export interface Paging {
  limit?: number | undefined
  cursor?: string | undefined
}

/** Await it for one page, or iterate over it for every item of every page. Nothing is read before. */
export interface List<Item, First = Page<Item>> extends Promise<First>, AsyncIterable<Item> {}

export function list<Item, First extends Page<Item> = Page<Item>>(
  transport: Transport,
  path: string,
  query: Paging = {},
  options?: CallOptions,
): List<Item, First> {
  const read = (cursor: string | undefined): Promise<First> =>
    transport.request('GET', path, { ...options, query: { ...query, cursor } })
  return {
    // oxlint-disable-next-line unicorn/no-thenable -- being awaited is what it is for
    then: (onPage, onError) => read(query.cursor).then(onPage, onError),
    catch: (onError) => read(query.cursor).catch(onError),
    finally: (onEnd) => read(query.cursor).finally(onEnd),
    [Symbol.toStringTag]: 'List',
    async *[Symbol.asyncIterator]() {
      for (let page = await read(query.cursor); ; page = await read(page.nextCursor)) {
        yield* page.data
        if (page.nextCursor === null) return
      }
    },
  }
}
