import { navigate, useSearch } from 'wouter/use-browser-location'

export type Params = Record<string, string | undefined>

/** A link to a view. Users' ids go in the query, where they may hold any character. */
export function href(path: string, params: Params = {}): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] =>
    Boolean(entry[1]),
  )
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path
}

const paramsOf = (search: string): Params => Object.fromEntries(new URLSearchParams(search))

/** Every link keeps the app, so that one which is sent to a colleague means the same to them. */
export function inSameApp(link: string): string {
  const { pathname, search } = new URL(link, location.origin)
  return href(pathname, { app: paramsOf(location.search)['app'], ...paramsOf(search) })
}

export function goTo(link: string): void {
  navigate(inSameApp(link))
}

export function setParams(changes: Params, options?: { replace: boolean }): void {
  navigate(href(location.pathname, { ...paramsOf(location.search), ...changes }), options)
}

/**
 * A view's state lives in its URL. wouter's own hooks decode the query twice, and would read the
 * user `eve%40x.com` as `eve@x.com`.
 */
export function useParams(): Params {
  return paramsOf(useSearch())
}
