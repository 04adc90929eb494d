-- What happens once, when events are first written, and never in a rebuild. Those of the streams in
-- `p_quiet` get no outbox rows.
create or replace function runlore.react(p_events runlore.events[], p_quiet uuid[]) returns void
language plpgsql as $$
declare
  v_types text[] := runlore.types_of(p_events);
begin
  if cardinality(p_quiet) = 0 then
    perform runlore.add_outbox_rows(p_events);
  else
    perform runlore.add_outbox_rows(
      array(select e from unnest(p_events) e where e.stream_id <> all (p_quiet)));
  end if;
  if v_types && '{webhook.defined, webhook.deleted}' then
    perform runlore.subscribe_webhooks(p_events);
  end if;
  if v_types && '{run.accepted, run.retried}' then perform runlore.queue_children(p_events); end if;
  if v_types && '{run.waiting, run.routed, run.succeeded, run.failed, run.cancelled}' then
    perform runlore.admit_next_runs(p_events);
  end if;
  if v_types && '{run.woken, run.steered, signal.received, run.succeeded, run.failed,
    run.cancelled}' then
    perform runlore.wake_waiting_runs(p_events);
  end if;
  if v_types && '{budget.defined, budget.deleted}' then perform runlore.close_accounts(p_events); end if;
  if 'agent.defined' = any (v_types) then perform runlore.apply_defined_limits(p_events); end if;
  if 'agent.resumed' = any (v_types) then perform runlore.resume_agents(p_events); end if;
  if v_types && '{model.completed, model.failed, run.resumed, run.failed, run.cancelled}' then
    perform runlore.drop_deltas(p_events);
  end if;
  perform runlore.erase_late_copies(p_events);
end $$;

-- A commit that starts or resumes a run takes a slot, once its guards hold. If there is none, the
-- run is parked in line instead, and this is the reason for refusing the commit.
create or replace function runlore.admit(p_commit jsonb, p_stream runlore.streams) returns text
language plpgsql as $$
declare
  v_run runlore.runs;
begin
  select * into v_run from runlore.runs where id = (p_commit->'guard'->'run'->>'id')::uuid;
  return case when not runlore.admit_run(v_run, p_stream, p_commit->'guard'->'admission')
    then 'parked' end;
end $$;

create or replace function runlore.settle(p_outcomes jsonb[]) returns void language plpgsql as $$
begin
  perform runlore.apply_outcomes(p_outcomes);
end $$;

create or replace function runlore.store_bytes(p_files jsonb) returns void language plpgsql as $$
begin
  perform runlore.add_bytes(p_files);
end $$;
