// Types only: what `createClient<typeof config>()` learns from a config.
import type { Input, Json, Jsonified, Run, RunRequest } from '@runlore/contracts'
import type { RunloreClient } from './client.ts'
import type { Runs } from './runs.ts'
import type { CallOptions } from './transport.ts'

/** The client for a config. Without one, or with one whose names are not known, it takes any name. */
export type ClientFor<Config> = unknown extends Config
  ? RunloreClient
  : string extends keyof Described<Config>
    ? RunloreClient
    : Omit<RunloreClient, 'runs'> & { runs: TypedRuns<Described<Config>> }

/** An id that remembers its run's output, so that `wait` and `get` know it too. */
export type RunId<Output> = string & { readonly '~output'?: [Output] }

export type TypedRun<Output> = Omit<Run, 'id' | 'status' | 'output'> & { id: RunId<Output> } & (
    | { status: 'succeeded'; output: Output }
    | { status: Exclude<Run['status'], 'succeeded'>; output: null }
  )

type Agents = Record<string, { input: unknown; output: unknown }>

// Where the name could be any, the input and the output are any JSON. That lets the typed client pass
// for the plain one, even if a workflow's types are ones that TypeScript does not count as JSON.
type OutputOf<All extends Agents, Name extends keyof All> = keyof All extends Name
  ? Json
  : All[Name]['output']

type TypedRequest<All extends Agents, Name extends keyof All> = Omit<
  RunRequest,
  'agent' | 'input'
> & {
  agent: Name
  input: NoInfer<keyof All extends Name ? RunRequest['input'] : All[Name]['input']>
}

export interface TypedRuns<All extends Agents> extends Omit<
  Runs,
  'create' | 'run' | 'wait' | 'get'
> {
  /** Resolves once the run is accepted. */
  create<Name extends keyof All & string>(
    request: TypedRequest<All, Name>,
    options?: CallOptions,
  ): Promise<TypedRun<OutputOf<All, Name>>>
  /** Accepts a run, and resolves once it has ended or needs an answer: see `waitingOn`. */
  run<Name extends keyof All & string>(
    request: TypedRequest<All, Name>,
    options?: CallOptions,
  ): Promise<TypedRun<OutputOf<All, Name>>>
  wait<Output = Json>(id: RunId<Output>, options?: CallOptions): Promise<TypedRun<Output>>
  get<Output = Json>(id: RunId<Output>, options?: CallOptions): Promise<TypedRun<Output>>
}

/** `defineConfig` and `defineWorkflow` leave what they were given here. A plain object is read as it is. */
type Written<T> = T extends unknown
  ? '~types' extends keyof T
    ? Extract<T['~types'], { written: unknown }>['written']
    : T
  : never

type Field<T, Key extends string> = Key extends keyof T ? NonNullable<T[Key]> : object

type Described<Config> = Describe<
  Field<Written<Config>, 'agents'>,
  Field<Written<Config>, 'workflows'>
>

type Describe<Own, Workflows> = {
  [Name in keyof Own | keyof Workflows | 'assistant' | 'demo']: Name extends keyof Workflows
    ? OfWorkflow<Written<Workflows[Name]>>
    : { input: Input; output: Name extends keyof Own ? OutputOfAgent<Own[Name]> : string }
}

/** The part of a Standard Schema, such as zod's, that holds its types. */
interface Schema<Given> {
  '~standard': { types?: { input: Given } | undefined }
}

/** An AI SDK `jsonSchema<T>()`. */
interface SdkSchema<Given> {
  _type: Given
}

/** Inputs and outputs are stored as they were given, without the schema's defaults or transforms. */
type GivenTo<S> =
  S extends Schema<infer Given> ? Given : S extends SdkSchema<infer Given> ? Given : unknown
type OrJson<T> = unknown extends T ? Json : T

/** A router's answer is that of whichever agent it chooses. */
type OutputOfAgent<Agent> = Agent extends { routes: object }
  ? Json
  : Agent extends { outputSchema: infer S extends object }
    ? OrJson<Jsonified<GivenTo<S>>>
    : string

type OfWorkflow<Workflow> = Workflow extends { input: infer Given; output: infer Output }
  ? { input: OrJson<Given>; output: Stored<Output> }
  : {
      input: OrJson<GivenTo<Field<Workflow, 'inputSchema'>>>
      output: Stored<GivenTo<Field<Workflow, 'outputSchema'>>>
    }

type Stored<Output> = OrJson<Output extends void ? null : Jsonified<Output>>
