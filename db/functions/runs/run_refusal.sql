-- The guards that concern runs. The run's stream is locked.
create or replace function runlore.run_refusal(p_guard jsonb, p_stream runlore.streams) returns text
language plpgsql as $$
declare
  v_run runlore.runs;
  v_is_workflow boolean;
begin
  if p_guard ? 'agent' then
    select workflow into v_is_workflow from runlore.agents
    where scope = runlore.scope_of(p_stream.app) and name = p_guard->>'agent';
    if not found then
      perform from runlore.definitions
      where app = p_stream.app and kind = 'agent' and name = p_guard->>'agent' and not deleted;
    end if;
    if not found then return 'unknown_agent'; end if;
    if v_is_workflow and p_guard ? 'notWorkflow' then return 'is_workflow'; end if;
  end if;
  if p_guard ? 'sessionIdle' then
    if runlore.run_with_turn(p_stream.id) is not null then return 'session_busy'; end if;
  end if;
  if p_guard ? 'steers' then
    if runlore.run_to_steer(p_stream.id) is distinct from (p_guard->'steers'->>'runId')::uuid then
      return 'turn_passed';
    end if;
  end if;
  if p_guard ? 'takesSignals' then
    select * into v_run from runlore.runs where id = (p_guard->>'takesSignals')::uuid;
    if v_run.workflow is not true then return 'not_workflow'; end if;
    if v_run.finished_at is not null then return 'ended'; end if;
  end if;
  if not p_guard ? 'run' then return null; end if;

  if p_guard->'run' ? 'lastEvent' then
    perform from runlore.events where id = (p_guard->'run'->>'lastEvent')::uuid;
    if not found then return 'lost'; end if;
  end if;
  select * into v_run from runlore.runs where id = (p_guard->'run'->>'id')::uuid;
  if v_run.last_seq <> (p_guard->'run'->>'version')::integer then return 'stale'; end if;

  if p_guard ? 'latestInSession' then
    perform from runlore.runs r
    where runlore.is_turn(v_run) and runlore.is_turn(r) and stream_id = v_run.stream_id
      and turn > v_run.turn and started_at is not null;
    if found then return 'overtaken'; end if;
  end if;
  if p_guard ? 'liveChildren' then
    if not runlore.has_live_children(v_run) then return 'children_ended'; end if;
  end if;
  if p_guard ? 'liveCalls' then
    perform from jsonb_array_elements_text(p_guard->'liveCalls') call
    where not exists (select from runlore.child_line where call_id = call::uuid);
    if found then return 'children_ended'; end if;
  end if;
  return null;
end $$;
