import type { Trouble } from '@runlore/client'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { type Live, useLive } from '../../data.ts'
import { plural, roughly } from '../../format.ts'
import { useOperator } from '../../operator.ts'
import { RunLink } from '../../ui/values.tsx'
import { href, type Params } from '../../url.ts'

interface Line {
  title: string
  extent?: string
  detail?: ReactNode
  link: string
  /** Somebody may well have meant it. */
  isMild?: boolean
}

interface Found {
  ofRuns: Trouble[]
  /** What is wrong even while no run suffers from it. */
  others: Line[]
}

export function useTroubles(minutes: number): Live<Found> {
  const { admin } = useOperator()
  return useLive(
    ['troubles', minutes],
    async (client) => {
      const [{ data: ofRuns }, agents, schedules, workers, models] = await Promise.all([
        client.runs.troubles({ minutes }),
        client.agents.list({ limit: 1000 }),
        client.schedules.list(),
        admin ? client.workers() : undefined,
        admin ? client.models() : undefined,
      ])
      const has = (cause: Trouble['cause'], agent?: string): boolean =>
        ofRuns.some((each) => each.cause === cause && (!agent || each.agent === agent))
      const isServed = workers?.data.some(
        ({ alive, draining, handlers }) => alive && !draining && handlers.includes('run.execute'),
      )
      const others: (Line | false)[] = [
        isServed === false &&
          !has('no_worker') && {
            title: 'No worker serves runs',
            detail: START_A_WORKER,
            link: href('/runs', { status: 'queued' }),
          },
        ...(models?.data ?? []).map(
          ({ model, coolingUntil }) =>
            coolingUntil !== null && {
              title: `${model} has failed, and is cooling down`,
              link: '/agents',
            },
        ),
        ...agents.data.map(
          ({ name, paused }) =>
            paused === true &&
            !has('paused', name) && {
              title: `${name} is paused`,
              extent: 'no run waits for it',
              link: '/agents',
              isMild: true,
            },
        ),
        ...schedules.data.map(
          ({ name, error }) =>
            error !== null && {
              title: `The schedule ${name} cannot start its run`,
              detail: error.message,
              link: '/schedules',
            },
        ),
      ]
      return { ofRuns, others: others.filter((line) => line !== false) }
    },
    5000,
  )
}

const START_A_WORKER =
  'Start one with “runlore worker”, with a config that has the agent and its tools.'

function lineOf({ cause, agent, code, runs, since, runId, message }: Trouble): Line {
  const list = (filter: Params): string => href('/runs', { ...filter, agent })
  const lines: Record<Trouble['cause'], Line> = {
    model_failing: { title: `The model of ${agent} is failing`, link: list({}) },
    model_line: {
      title: `${agent} waits for a model’s quota or cool-down`,
      link: list({ status: 'waiting', waitingFor: 'model' }),
      isMild: true,
    },
    no_worker: {
      title: `No worker serves runs of ${agent}`,
      detail: START_A_WORKER,
      link: list({}),
    },
    paused: {
      title: `${agent} is paused`,
      detail: <Link href="/agents">Resume it under Agents</Link>,
      link: list({ status: 'queued' }),
    },
    budget: {
      title: `${agent} waits for room in a budget`,
      link: list({ status: 'waiting', waitingFor: 'budget' }),
      isMild: true,
    },
    queue: {
      title: `${agent} waits for a free worker or slot`,
      link: list({ status: 'queued' }),
      isMild: true,
    },
    failed: {
      title: `${agent} has failed with ${code}`,
      link: list({ status: 'failed', errorCode: code ?? undefined }),
    },
  }
  const age = roughly(Date.now() - Date.parse(since))
  return {
    extent: `${plural(runs, 'run')}, ${cause === 'failed' ? `the first ${age} ago` : `for ${age}`}`,
    detail: message && (
      <>
        <RunLink id={runId} /> {message}
      </>
    ),
    ...lines[cause],
  }
}

const SHOWN = 8

export function Troubles({
  found: { ofRuns, others },
  dead,
}: {
  found: Found
  dead: number
}): ReactNode {
  const [isWhole, setWhole] = useState(false)
  const { past = [], present = [] } = Object.groupBy(ofRuns, ({ cause }) =>
    cause === 'failed' ? 'past' : 'present',
  )
  const lines = [...present.map(lineOf), ...others, ...past.map(lineOf)]
  if (dead > 0)
    lines.push({
      title: 'Work has failed for good',
      extent: plural(dead, 'dead letter'),
      link: '/outbox',
    })
  if (lines.length === 0)
    return <p className="card all-well">No run is held up, and none has failed in this time.</p>
  return (
    <section className="card" aria-label="Needs attention">
      <ul className="plain troubles">
        {lines
          .slice(0, isWhole ? undefined : SHOWN)
          .map(({ title, extent, detail, link, isMild }, place) => (
            <li key={place} data-tone={isMild ? 'warn' : 'bad'}>
              <div className="entry-head">
                <Link href={link}>
                  <b>{title}</b>
                </Link>
                {extent}
              </div>
              {detail && <p className="muted two-lines">{detail}</p>}
            </li>
          ))}
      </ul>
      {!isWhole && lines.length > SHOWN && (
        <button className="link footnote" onClick={() => setWhole(true)}>
          Show {lines.length - SHOWN} more
        </button>
      )}
    </section>
  )
}
