import type { Eval } from '@runlore/client'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { count, dollars, duration, moment, NONE, shortId } from '../../format.ts'
import { Card, Loaded, Page, Stat } from '../../ui/layout.tsx'
import { Table } from '../../ui/table.tsx'
import { Badge } from '../../ui/values.tsx'

type Result = Eval['results'][number]
type Estimate = NonNullable<Eval['summary']['scores'][string]['original']>

const AT_ONCE = 50

export function EvalPage({ id }: { id: string }): ReactNode {
  const query = useLive(['eval', id], (client) => client.evals.get(id), 10_000)
  return (
    <Page title={`Eval ${shortId(id)}`} status={query.data && <Badge of={query.data.status} />}>
      <Loaded query={query}>{(report) => <Report report={report} />}</Loaded>
    </Page>
  )
}

function Report({
  report: { agent, createdAt, total, summary, results },
}: {
  report: Eval
}): ReactNode {
  const [shown, setShown] = useState(AT_ONCE)
  const { costUsd, modelMs } = summary
  return (
    <>
      <div className="stats">
        <Stat label="Agent" value={agent} note={moment(createdAt)} />
        <Stat label="Runs scored" value={count(summary.runs)} note={`of ${count(total)}`} />
        <Stat
          label="Mean cost of a run"
          value={dollars(costUsd.candidate)}
          note={`originally ${dollars(costUsd.original)}`}
        />
        <Stat
          label="Median time in the model"
          value={duration(modelMs.candidate)}
          note={`originally ${duration(modelMs.original)}`}
        />
      </div>
      <Card title="Scores" aside={<span className="muted">Means, with their 95% intervals</span>}>
        <Table
          label="Scores"
          rows={Object.entries(summary.scores)}
          keyOf={([name]) => name}
          empty="Nothing has been scored yet."
          columns={[
            { title: 'Score', kind: 'wide', cell: ([name]) => <code>{name}</code> },
            { title: 'Candidate', kind: 'end', cell: ([, score]) => estimate(score) },
            { title: 'Original', kind: 'end', cell: ([, { original }]) => estimate(original) },
            {
              title: 'Difference',
              kind: 'end',
              cell: ([, { difference }]) => estimate(difference),
            },
            { title: 'Runs', kind: 'end', cell: ([, score]) => count(score.count) },
          ]}
        />
      </Card>
      <Card title="Runs" aside={<span className="muted">Those that changed most come first</span>}>
        <Table
          label="Results"
          rows={results.toSorted((a, b) => b.change - a.change).slice(0, shown)}
          keyOf={({ forkId }) => forkId}
          empty="No run has ended yet, or all have been erased."
          columns={[
            { title: 'Run', cell: linkTo },
            { title: 'Scores', kind: 'wide', cell: scoresOf },
            { title: 'Change', kind: 'end', cell: ({ change }) => change.toFixed(2) },
            { title: 'Cost', kind: 'end', cell: (result) => dollars(result.costUsd.candidate) },
          ]}
        />
        {results.length > shown && (
          <button onClick={() => setShown(shown + AT_ONCE)}>Show more</button>
        )}
      </Card>
    </>
  )
}

function estimate(of: Estimate | undefined): ReactNode {
  if (!of) return NONE
  return (
    <>
      <b>{of.mean.toFixed(2)}</b>{' '}
      <span className="muted">
        {of.low.toFixed(2)} to {of.high.toFixed(2)}
      </span>
    </>
  )
}

function linkTo({ runId, forkId, line }: Result): ReactNode {
  return runId ? (
    <Link href={`/runs/${forkId}/compare`}>Compare {shortId(runId)}</Link>
  ) : (
    <Link href={`/runs/${forkId}`}>Line {line}</Link>
  )
}

function scoresOf({ scores, originalScores, problems = {} }: Result): ReactNode {
  return (
    <>
      {Object.entries(scores).map(([name, score]) => {
        const was = originalScores[name]
        return (
          <div key={name}>
            {name} <b>{Number(score.toFixed(2))}</b>
            {was !== undefined && was !== score && (
              <span className="muted">, was {Number(was.toFixed(2))}</span>
            )}
          </div>
        )
      })}
      {Object.entries(problems).map(([name, problem]) => (
        <div key={name} className="bad">
          {name}: {problem}
        </div>
      ))}
    </>
  )
}
