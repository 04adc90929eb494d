import type {
  AgentConfig,
  AgentListing,
  Budget,
  BudgetAccount,
  BudgetDefinition,
  CallerInfo,
  Eval,
  EvalListing,
  ModelLoad,
  ScopeState,
  StateChange,
  ToolInput,
  ToolListing,
  UsageQuery,
  UsageRow,
  Webhook,
  WebhookDefinition,
  WorkerInfo,
} from '@runlore/contracts'
import { createFiles, type Files } from './files.ts'
import { createMemory, type Memory } from './memory.ts'
import { createDefinitions, createOutbox, type Definitions, type Outbox } from './operations.ts'
import { type List, list, type Paging } from './paging.ts'
import { type Approvals, createApprovals, createRuns, type Runs } from './runs.ts'
import { createSchedules, type Schedules } from './schedules.ts'
import { createSessions, createUsers, type Sessions, type Users } from './sessions.ts'
import { createDocuments, createSpaces, type Documents, type Spaces } from './spaces.ts'
import {
  type CallOptions,
  type ClientOptions,
  createTransport,
  type RequestOptions,
  route,
} from './transport.ts'
import type { ClientFor } from './typed.ts'

export interface RunloreClient {
  runs: Runs
  approvals: Approvals
  schedules: Schedules
  sessions: Sessions
  users: Users
  files: Files
  memory: Memory
  spaces: Spaces
  documents: Documents
  /** The app's own state. */
  state: {
    get(options?: CallOptions): Promise<ScopeState>
    change(change: StateChange, options?: CallOptions): Promise<ScopeState>
  }
  agents: Definitions<AgentConfig, AgentListing> & {
    pause(name: string, options?: CallOptions): Promise<unknown>
    resume(name: string, options?: CallOptions): Promise<unknown>
  }
  tools: Definitions<ToolInput, ToolListing>
  budgets: Definitions<BudgetDefinition, Budget> & {
    /** Who has spent the most of it in this period. */
    accounts(
      name: string,
      query?: { limit?: number },
      options?: CallOptions,
    ): Promise<{ data: BudgetAccount[] }>
  }
  webhooks: Definitions<
    Omit<WebhookDefinition, 'includeContent'> & { includeContent?: boolean },
    Webhook
  >
  /** `runlore eval` makes them. */
  evals: {
    list(paging?: Paging, options?: CallOptions): List<EvalListing>
    get(id: string, options?: CallOptions): Promise<Eval>
  }
  outbox: Outbox
  usage(query?: Partial<UsageQuery>, options?: CallOptions): List<UsageRow>
  workers(paging?: Paging, options?: CallOptions): List<WorkerInfo>
  /** Their quotas, and the fleet's use of each. */
  models(options?: CallOptions): List<ModelLoad>
  apps(options?: CallOptions): List<{ name: string }>
  whoami(options?: CallOptions): Promise<CallerInfo>
  /** Any route, with the same retries and errors. */
  request<T>(method: string, path: string, options?: RequestOptions): Promise<T>
}

/** With `createClient<typeof config>()`, runs have the types that the config gives them. */
export function createClient<Config = unknown>(options: ClientOptions): ClientFor<Config>
export function createClient(options: ClientOptions): object {
  return createUntypedClient(options)
}

function createUntypedClient(options: ClientOptions): RunloreClient {
  const http = createTransport(options)
  return {
    runs: createRuns(http),
    approvals: createApprovals(http),
    schedules: createSchedules(http),
    sessions: createSessions(http),
    users: createUsers(http),
    files: createFiles(http),
    memory: createMemory(http),
    spaces: createSpaces(http),
    documents: createDocuments(http),
    state: {
      get: (call) => http.request('GET', '/v1/state', call),
      change: (body, call) => http.request('PATCH', '/v1/state', { ...call, body }),
    },
    agents: {
      ...createDefinitions(http, '/v1/agents'),
      pause: (name, call) => http.request('POST', route`/v1/agents/${name}/pause`, call),
      resume: (name, call) => http.request('POST', route`/v1/agents/${name}/resume`, call),
    },
    tools: createDefinitions(http, '/v1/tools'),
    budgets: {
      ...createDefinitions(http, '/v1/budgets'),
      accounts: (name, query, call) =>
        http.request('GET', route`/v1/budgets/${name}/accounts`, { ...call, query }),
    },
    webhooks: createDefinitions(http, '/v1/webhooks'),
    evals: {
      list: (paging, call) => list(http, '/v1/evals', paging, call),
      get: (id, call) => http.request('GET', route`/v1/evals/${id}`, call),
    },
    outbox: createOutbox(http),
    usage: (query, call) => list(http, '/v1/usage', query, call),
    workers: (paging, call) => list(http, '/v1/workers', paging, call),
    models: (call) => list(http, '/v1/models', {}, call),
    apps: (call) => list(http, '/v1/apps', {}, call),
    whoami: (call) => http.request('GET', '/v1/whoami', call),
    request: (method, path, request) => http.request(method, path, request),
  }
}
