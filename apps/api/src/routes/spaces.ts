import {
  documentQuerySchema,
  documentRequestSchema,
  documentSchema,
  pageFields,
  pageSchema,
  passagesSchema,
  spaceSchema,
  spaceSearchSchema,
} from '@runlore/contracts'
import {
  getDocument,
  getSpace,
  listDocuments,
  listSpaces,
  putDocument,
  searchSpace,
} from '@runlore/memory'
import { z } from 'zod'
import { defineRoute, type Route } from '../route.ts'
import { DOCUMENT, documentParams, SPACE, spaceParams } from './params.ts'

export const spaceRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    path: '/v1/spaces',
    summary: 'List the spaces, by name',
    query: z.strictObject(pageFields),
    reply: pageSchema(spaceSchema),
    handle: ({ app, query }, { memory }) => listSpaces(memory, app, query),
  }),
  defineRoute({
    method: 'GET',
    path: SPACE,
    summary: 'Read how much a space holds',
    params: spaceParams,
    reply: spaceSchema,
    handle: ({ app, params }, { memory }) => getSpace(memory, { app, ...params }),
  }),
  defineRoute({
    method: 'POST',
    path: `${SPACE}/search`,
    summary: "Search a space's passages",
    params: spaceParams,
    body: spaceSearchSchema,
    reply: passagesSchema,
    handle: ({ app, params, body }, { memory }) => searchSpace(memory, { app, ...params }, body),
  }),
  defineRoute({
    method: 'GET',
    path: `${SPACE}/documents`,
    summary: "List a space's documents, by id",
    params: spaceParams,
    query: documentQuerySchema,
    reply: pageSchema(documentSchema),
    handle: ({ app, params, query }, { memory }) =>
      listDocuments(memory, { app, ...params }, query),
  }),
  defineRoute({
    method: 'GET',
    path: DOCUMENT,
    summary: 'Read a document',
    params: documentParams,
    reply: documentSchema,
    handle: ({ app, params }, { memory }) => getDocument(memory, { app, ...params }),
  }),
  defineRoute({
    method: 'PUT',
    path: DOCUMENT,
    summary: 'Add a document, or replace it. A missing space is created',
    params: documentParams,
    body: documentRequestSchema,
    reply: documentSchema,
    handle: async ({ app, params, body, raw }, { memory }) =>
      (await putDocument(memory, { app, ...params }, body, raw.signal)).document,
  }),
]
