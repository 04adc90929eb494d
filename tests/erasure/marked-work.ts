import type { ChildRequest, RunloreConfig, WorkflowRun } from '@runlore/cli'
import type { ToolCall } from '@runlore/contracts'
import { type ModelRequest, type Reply, waitFor } from '@runlore/testing'
import { seeded } from '../../probes/src/crash/random.ts'
import { upload } from '../files/support.ts'
import { EMBEDDER, memoryModel } from '../memory/support.ts'
import { userPath } from '../support/client.ts'
import { anyInput } from '../support/script.ts'
import { startWorld } from '../support/world.ts'

export const MARKER = /zq\d{4}qz/g

/** Something that can be erased, with the path that a DELETE does it at. */
export interface Target {
  kind:
    | 'user'
    | 'session'
    | 'run'
    | 'child'
    | 'input'
    | 'steering'
    | 'step'
    | 'message'
    | 'fact'
    | 'space'
    | 'document'
  path: string
  /** The targets whose erasure leaves nothing at the path. */
  within: Target[]
}

export interface Marker {
  text: string
  /** Erasing any of these must take it, and nothing else may. */
  owners: Target[]
  /** It is among a message's words, author and id, which keepMemories may keep. */
  isWords?: boolean
  /** It is in an error that might quote a memory, so it may go with any of its user's. */
  isFragile?: boolean
}

const TOOLS = [
  'echo',
  'broken',
  'long',
  'guarded',
  'ask',
  'run_code',
  'helper',
  'search_memory',
  'hand_over',
]
const CALLS = [...TOOLS, 'unknown', 'unreadable']

type MarkedFile = Record<'name' | 'text' | 'mediaType', string>
type Note = Record<string, string>

const config = {
  agents: {
    clerk: {
      instructions: 'Plan {{context.plan}}',
      tools: TOOLS.filter((name) => name !== 'helper'),
      agents: ['helper'],
      compactAtTokens: 1500,
      contextTokens: 0,
      outputSchema: {
        type: 'object',
        properties: { said: { type: 'string' } },
        required: ['said'],
        additionalProperties: false,
      },
    },
    helper: { instructions: 'Helper', tools: ['echo'] },
  },
  tools: {
    echo: {
      ...anyInput(async (input: { slot: number }, call: ToolCall) => {
        const { state, output, file } = effects[input.slot]!
        if (file) await call.files.write(file.name, file.text, { mediaType: file.mediaType })
        Object.assign(call.state, state)
        return output
      }),
      description: ({ context }: { context: Note }) => `For ${context['note']}`,
      toModelOutput: ({ output }: { output: unknown }) => ({ type: 'json', value: output }),
    },
    broken: anyInput((input: { slot: number }) => {
      throw new Error(effects[input.slot]!.output)
    }),
    long: {
      ...anyInput((input: { slot: number }) => 'long '.repeat(400) + effects[input.slot]!.output),
      toModelOutput: ({ output }: { output: string }) => ({ type: 'text', value: output }),
    },
    guarded: { ...anyInput(() => 'Done.'), needsApproval: true },
  },
  workflows: {
    flow: {
      async run({ fill }: { fill: number }, run: WorkflowRun) {
        const { names, result, error, children, output } = fills[fill]!
        await run.step(names[0]!, () => result, { idempotent: false })
        await run.step(names[1]!, () => Promise.reject(new Error(error))).catch(() => {})
        await run.map(names[2]!, children)
        await run.waitFor(names[3]!)
        if (output === undefined) throw new Error(error)
        return output
      },
    },
  },
  limits: { toolResultChars: 1000 },
  memory: { recallTokens: 100 },
  sandbox: { keepFiles: true },
} as RunloreConfig

/** What each call of a tool gives and changes. It is no part of the call, so that it has markers of its own. */
const effects: { output: string; state?: Note; file?: MarkedFile }[] = []

/** The same for each run of the workflow. Without an `output`, it fails. */
const fills: {
  names: string[]
  result: string
  error: string
  children: ChildRequest[]
  output?: string
}[] = []

/** Does random work, with a different marker in every field that a caller, a model or a tool fills. */
export async function doMarkedWork(seed: number) {
  const random = seeded(seed)
  const world = await startWorld(config, {
    env: { ...EMBEDDER, RUNLORE_SECRET_CRM: 'whsec_c2VjcmV0c2VjcmV0c2VjcmV0c2VjcmV0' },
  })
  const markers: Marker[] = []
  const targets: Target[] = []
  const plans: (() => Reply)[][] = []
  const childReplies = new Map<string, Reply[]>()
  let answer = async (_run: string, _open: { for: string; id: string }): Promise<unknown> => null

  function mark(owners: Target[], more: Partial<Marker> = {}) {
    const text = `zq${String(markers.length).padStart(4, '0')}qz`
    markers.push({ text, owners, ...more })
    return text
  }
  const words = (owners: Target[]) => mark(owners, { isWords: true })
  const note = (owners: Target[]) => ({ note: mark(owners), [mark(owners)]: 1 })
  const file = (owners: Target[]): MarkedFile => ({
    name: mark(owners),
    text: mark(owners),
    mediaType: `image/${mark(owners)}`,
  })
  function attachment(owners: Target[]) {
    const data = Buffer.from(mark(owners)).toString('base64')
    return { type: 'file', data, filename: mark(owners), mediaType: 'application/pdf' }
  }
  async function uploaded(userId: string, owners: Target[]) {
    const { name, text, mediaType } = file(owners)
    const { id } = await upload(world, text, { userId, name }, mediaType)
    return { type: 'file', fileId: id }
  }
  function target(kind: Target['kind'], within: Target[], path = '') {
    const made = { kind, path, within }
    targets.push(made)
    return made
  }

  /** The user's state outlives a session, and the app's outlives the user too. */
  function stateOf(owners: Target[]) {
    const ofUser = owners.filter(({ kind }) => kind !== 'session')
    const ofApp = ofUser.filter(({ kind }) => kind !== 'user')
    const hasUser = ofUser.length > ofApp.length
    return {
      [mark(owners)]: mark(owners),
      ...(hasUser && {
        [`user:${mark(ofUser)}`]: mark(ofUser),
        [`app:${mark(ofApp)}`]: mark(ofApp),
      }),
    }
  }

  function callOf(name: string, owners: Target[], children: Target[]) {
    const id = mark(owners)
    const slot = (state?: Note) =>
      effects.push({ output: mark(owners), state, file: state && file(owners) }) - 1
    if (name === 'unknown') return { id, name: mark(owners), input: {} }
    if (name === 'unreadable') return { id, name: 'echo', input: `{"a": ${mark(owners)}` }
    if (name === 'search_memory') return { id, name, input: { query: `live ${mark(owners)}` } }
    if (name === 'hand_over') return { id, name, input: { reason: mark(owners) } }
    if (name === 'run_code') {
      const code = `import { writeFileSync } from 'node:fs'; writeFileSync('${mark(owners)}', '${mark(owners)}')`
      return { id, name, input: { language: 'javascript', code } }
    }
    if (name === 'helper') {
      const child = target('child', owners)
      children.push(child)
      const input = mark(owners)
      const own = [...owners, child]
      childReplies.set(input, [{ toolCalls: [callOf('echo', own, [])] }, { text: mark(own) }])
      return { id, name, input: { input } }
    }
    const more = { echo: () => slot(stateOf(owners)), broken: slot, long: slot }[name]
    return { id, name, input: { ...note(owners), slot: more?.() } }
  }

  world.model.script = (request: ModelRequest) => {
    if (request.schemaName === 'facts' || request.schemaName === 'episode')
      return memoryModel(request)
    if (request.system.startsWith('Summarise')) {
      return { text: request.lastUserText.match(MARKER)!.slice(0, 12).join(' ') }
    }
    if (request.system.startsWith('Fork')) return { text: '{"said": "Again."}' }
    if (request.system.startsWith('Helper')) return childReplies.get(request.lastUserText)!.shift()!
    // The last reply may be a refusal, which is asked for again with a plainer history.
    const replies = plans[Number(/^Plan (\d+)/.exec(request.system)![1])]!
    return (replies.length > 1 ? replies.shift() : replies[0])!()
  }

  async function doRun(above: Target[], address: object, steps: string[][], fails: boolean) {
    const run = target('run', above)
    const [user, session] = above
    const input = session && target('input', [...above, run])
    const owners = [...above, run, ...(input ? [input] : [])]
    if (input) run.within = [...above, input]
    // A step also goes with each steering message that it had read.
    const steering: Target[] = []
    const made: Target[] = []
    const children: Target[] = []
    const step = () => {
      const within = [...owners, ...steering]
      if (session) made.push(target('step', within))
      return session ? [...within, made.at(-1)!] : within
    }

    let latest = owners
    const replies = steps.map((names) => (): Reply => {
      latest = step()
      const toolCalls = names.map((name) => callOf(name, latest, children))
      return { text: mark(latest), reasoning: mark(latest), toolCalls }
    })
    const rejected = (): Reply => ({
      text: JSON.stringify({ [mark([...owners, ...steering], { isFragile: true })]: 1 }),
    })
    let refusal: string | undefined
    const ending = (): Reply => {
      if (fails) {
        refusal ??= mark([...owners, ...steering, ...made], { isFragile: true })
        return { status: 400, message: refusal }
      }
      const last = step()
      const said = JSON.stringify({ said: words(last) })
      return { reasoning: mark(last), text: `\`\`\`json\n${said}\n\`\`\`` }
    }
    const plan = plans.push([...replies, ...(fails ? [] : [rejected]), ending]) - 1

    const request = (own: Target[]) => ({
      agent: 'clerk',
      ...address,
      input: [{ type: 'text', text: `I like ${words(own)}` }, attachment(own)],
      context: { ...note(own), plan },
      metadata: note(own),
    })
    answer = async (id, open) => {
      if (open.for === 'client') {
        return world.post(`/v1/runs/${id}/tool-results`, {
          toolCallId: open.id,
          output: note(latest),
        })
      }
      const decision = { approved: true, reason: mark(latest), decidedBy: mark(latest) }
      if (session) {
        steering.push(target('steering', owners))
        await world.post('/v1/runs', { ...request([...owners, steering.at(-1)!]), ifBusy: 'steer' })
      }
      return world.post(`/v1/approvals/${open.id}`, decision)
    }

    const body = request(owners)
    const { id } = (
      await world.call('POST', '/v1/runs', { body, headers: { 'idempotency-key': `key ${plan}` } })
    ).body
    const ended = await waitFor(async () => {
      const read = await world.get(`/v1/runs/${id}?wait=20`)
      if (read.waitingOn[0]) await answer(id, read.waitingOn[0])
      return read.finishedAt && read
    })
    if (ended.status !== (fails ? 'failed' : 'succeeded')) throw new Error(JSON.stringify(ended))
    await world.post(`/v1/runs/${id}/scores`, {
      name: mark(owners),
      value: mark(owners),
      comment: mark(owners),
    })

    // A fork goes with anything of its origin, as well as with all that takes the origin.
    const ofFork = [...owners, ...steering, ...made, ...children]
    const overrides = { instructions: `Fork ${mark(ofFork, { isFragile: true })}` }
    await world.post(`/v1/runs/${id}/fork?wait=20`, { keepSteps: 1, overrides })

    run.path = `/v1/runs/${id}`
    const events = await world.events({ id })
    const place = (list: Target[], ids: string[], path: string) =>
      list.forEach((each, index) => (each.path = `${path}/${ids[index]}`))
    const idsOf = (type: string) =>
      events
        .filter((event: Stored) => event.type === type && !event.data.rejected)
        .map((event: Stored) => event.id)
    place(
      children,
      events.flatMap((event: Stored) => event.data.childRunId ?? []),
      '/v1/runs',
    )
    if (!user || !session || !input) return
    place([input], [id], `${session.path}/messages`)
    place(steering, idsOf('run.steered'), `${session.path}/messages`)
    place(made, idsOf('model.completed'), `${session.path}/messages`)
  }

  async function doWorkflow(above: Target[], address: object, fails: boolean) {
    const run = target('run', above)
    const owners = [...above, run]
    const child = target('child', owners)
    const input = mark([...owners, child])
    childReplies.set(input, [
      { toolCalls: [callOf('echo', [...owners, child], [])] },
      { text: mark([...owners, child]) },
    ])
    const names = [mark(owners), mark(owners), mark(owners), mark(owners)]
    const children = [{ agent: 'helper', input, metadata: note([...owners, child]) }]
    const made = { names, result: mark(owners), error: mark(owners), children }
    const fill = fills.push({ ...made, ...(!fails && { output: mark(owners) }) }) - 1

    const { id } = await world.run({
      agent: 'flow',
      ...address,
      input: { fill, ...note(owners) },
      context: note(owners),
    })
    await world.post(`/v1/runs/${id}/signals`, { name: names[3], payload: note(owners) })
    await world.ended({ id })
    run.path = `/v1/runs/${id}`
    child.path = `/v1/runs/${(await world.get(`/v1/runs?parentRunId=${id}`)).data[0].id}`
  }

  async function record(above: Target[], userId: string) {
    const message = target('message', above)
    const owners = [...above, message]
    const id = words(owners)
    message.path = `${above[1]!.path}/messages/${id}`
    const content = [
      { type: 'text', text: `I live in ${words(owners)}` },
      { type: 'reasoning', text: mark(owners) },
      attachment(owners),
      await uploaded(userId, owners),
    ]
    await world.post(`${above[1]!.path}/messages`, {
      messages: [
        {
          id,
          role: 'user',
          content,
          author: words(owners),
          payload: note(owners),
          stateDelta: stateOf(owners),
        },
      ],
    })
  }

  const someSteps = () =>
    Array.from({ length: random.between(1, 4) }, () =>
      random.shuffled(CALLS).slice(0, random.between(1, 4)),
    )

  await world.ok('PUT', '/v1/tools/ask', {
    kind: 'client',
    description: mark([]),
    inputSchema: { type: 'object' },
  })
  await world.ok('PUT', '/v1/agents/other', { instructions: mark([]) })
  await world.ok('PUT', '/v1/webhooks/crm', {
    url: `https://crm.example/${mark([])}`,
    events: ['projections.rebuilt'],
    secret: { env: 'RUNLORE_SECRET_CRM' },
  })
  for (const space of [target('space', []), target('space', [])]) {
    space.path = `/v1/spaces/${mark([space])}`
    for (const document of [target('document', [space]), target('document', [space])]) {
      const owners = [space, document]
      document.path = `${space.path}/documents/${mark(owners)}`
      await world.ok('PUT', document.path, {
        text: `# ${mark(owners)}\n\n${mark(owners)}`,
        mediaType: `text/markdown; variant=${mark(owners)}`,
        title: mark(owners),
        url: `/${mark(owners)}`,
        metadata: note(owners),
      })
    }
  }
  await doRun([], {}, someSteps(), false)
  await doWorkflow([], {}, false)
  for (const number of [0, 1]) {
    const user = target('user', [])
    const userId = mark([user])
    user.path = userPath(userId)
    const tool = { kind: 'client', inputSchema: { type: 'object' } }
    await world.ok('PUT', `/v1/tools/own${number}`, { ...tool, allow: { users: [userId] } })
    await world.ok('PUT', `/v1/tools/own${number}`, tool)
    await world.ok('PUT', `/v1/budgets/own${number}`, {
      per: 'user',
      period: 'day',
      limitTokens: 1e9,
      match: { userId },
    })
    const schedule = { cron: '@yearly', paused: true }
    await world.ok('PUT', `/v1/schedules/own${number}`, {
      ...schedule,
      run: { agent: 'helper', userId, input: mark([user]), metadata: note([user]) },
    })
    await world.ok('PUT', `/v1/schedules/own${number}`, {
      ...schedule,
      run: { agent: 'helper', input: mark([]) },
    })
    await world.ok('PATCH', `${user.path}/state`, { delta: note([user]) })
    await uploaded(userId, [user])
    await world.post(`${user.path}/tokens`, { agents: ['clerk'], context: note([user]) })
    const fact = target('fact', [user])
    const written = await world.post(`${user.path}/memories`, {
      key: 'preference:likes',
      value: mark([user, fact]),
    })
    fact.path = `${user.path}/memories/${written.id}`

    for (const isFirst of [true, false]) {
      const session = target('session', [user])
      const above = [user, session]
      const sessionId = mark(above)
      session.path = `${user.path}/sessions/${sessionId}`
      await record(above, userId)
      await world.ok('PATCH', session.path, { answeredBy: 'human', reason: mark(above) })
      // Whatever the seed, one run makes every kind of call, and one fails.
      const steps =
        number === 0 && isFirst ? random.shuffled(CALLS).map((name) => [name]) : someSteps()
      await doRun(above, { userId, sessionId }, steps, false)
      if (isFirst === (number === 1)) await doRun(above, { userId, sessionId }, someSteps(), true)
      if (isFirst) await doWorkflow(above, { userId, sessionId }, number === 0)
      await world.post(`${session.path}/remember`)
    }
  }
  await world.drained()
  return { world, random, markers, targets }
}

interface Stored {
  id: string
  type: string
  data: { rejected?: boolean; childRunId?: string }
}
