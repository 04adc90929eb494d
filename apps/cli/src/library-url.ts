import { extname } from 'node:path'

/** What `runlore` stands for. It lies beside this file, in the sources and in the bundle. */
export const LIBRARY_URL = new URL(`./index${extname(import.meta.url)}`, import.meta.url).href
