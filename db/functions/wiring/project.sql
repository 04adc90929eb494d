-- The tables that runlore.project writes. Each has a stream_id, and its rows for a stream are made
-- from that stream's events alone.
create or replace function runlore.projections() returns text[] language sql immutable as $$
  select array[
    'runs', 'approvals', 'definitions', 'agent_pauses', 'webhooks', 'messages', 'state',
    'sandbox_files', 'usage',
    'hand_overs', 'documents', 'note_links', 'evals',
    'statements', 'facts', 'lineage', 'extracted_messages', 'heirs', 'merges', 'withheld',
    'episodes', 'episode_messages', 'memory_marks', 'memory_links', 'consolidations'
  ]
$$;

create or replace function runlore.types_of(p_events runlore.events[]) returns text[]
language plpgsql as $$
declare
  v_event runlore.events;
  v_types text[] := '{}';
begin
  foreach v_event in array p_events loop
    if v_event.type <> all (v_types) then v_types := v_types || v_event.type; end if;
  end loop;
  return v_types;
end $$;

-- Brings every projection up to date with these events, which follow those already projected.
-- Projections read the log and write their own tables, nothing else, so they can be run again.
create or replace function runlore.project(p_events runlore.events[]) returns void
language plpgsql as $$
declare
  v_types text[] := runlore.types_of(p_events);
begin
  perform runlore.project_runs(p_events, v_types);
  perform runlore.project_turns(p_events, v_types);
  if v_types && '{message.recorded, messages.dropped}' then
    perform runlore.project_messages(p_events, v_types);
  end if;
  if 'session.handed_over' = any (v_types) then perform runlore.project_hand_overs(p_events); end if;
  if v_types && '{webhook.defined, webhook.deleted}' then
    perform runlore.project_webhooks(p_events);
  end if;
  if v_types && '{model.completed, model.failed, context.compacted, run.routed, usage.recorded,
    usage.summed}' then
    perform runlore.project_usage(p_events);
  end if;
  if v_types && '{approval.requested, approval.resolved}' then
    perform runlore.project_approvals(p_events);
  end if;
  if v_types && '{agent.defined, agent.deleted, tool.defined, tool.deleted,
    budget.defined, budget.deleted, schedule.defined, schedule.deleted}' then
    perform runlore.project_definitions(p_events);
  end if;
  if 'sandbox.executed' = any (v_types) then
    perform runlore.project_sandbox_files(p_events);
  end if;
  if v_types && '{eval.started, eval.finished}' then perform runlore.project_evals(p_events); end if;
  if 'state.changed' = any (v_types) then perform runlore.project_state(p_events); end if;
  if v_types && '{agent.paused, agent.resumed}' then perform runlore.project_pauses(p_events); end if;
  if 'erasure.requested' = any (v_types) then perform runlore.project_tombstones(p_events); end if;
  perform runlore.project_memory(p_events, v_types);
end $$;
