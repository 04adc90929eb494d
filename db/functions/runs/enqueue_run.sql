-- Accepts a run inside the caller's own transaction, and returns its id. Takes the body of
-- POST /v1/runs, plus `app` and `idempotencyKey`. It builds the same commit as acceptRun does.
--
-- It runs with its owner's rights, so a role needs only USAGE on the schema and EXECUTE on this.
create or replace function runlore.enqueue_run(p_request jsonb) returns uuid
language plpgsql security definer set search_path = pg_catalog, pg_temp
-- As in runlore.commit: a plan made while there are few streams would scan them all later.
set enable_seqscan = off
as $$
declare
  v_id uuid := runlore.new_id();
  v_app text := coalesce(p_request->>'app', 'default');
  v_user text := p_request->>'userId';
  v_session text := coalesce(p_request->>'sessionId', v_id::text);
  v_is_workflow boolean := runlore.is_workflow(v_app, p_request->>'agent');
  v_run_at text;
  v_stream uuid;
  v_commit jsonb;
  v_result jsonb;
begin
  perform runlore.check_json_values(v_app, p_request);
  perform runlore.check_run_request(p_request, v_is_workflow);
  v_run_at := runlore.rfc3339(runlore.read_time(p_request->>'runAt'));

  v_commit := jsonb_strip_nulls(jsonb_build_object(
    'stream', case
      when v_user is null then jsonb_build_object('app', v_app, 'ownRun', v_id)
      else jsonb_build_object('app', v_app, 'userId', v_user, 'sessionId', v_session)
    end,
    'scopes', array['own'],
    'guard', jsonb_build_object(
      'agent', p_request->'agent',
      'sessionIdle', nullif(p_request->>'ifBusy' = 'reject', false)
    ),
    'events', jsonb_build_array(jsonb_build_object(
      'id', v_id,
      'runId', v_id,
      'type', 'run.accepted',
      'data', jsonb_build_object(
        'agent', p_request->'agent', 'priority', p_request->'priority',
        'ifBusy', p_request->'ifBusy', 'runAt', v_run_at,
        'inputRole', nullif(p_request->>'inputRole', 'user'),
        'tokens', case when not v_is_workflow then runlore.input_tokens(p_request->'input') end,
        'workflow', nullif(v_is_workflow, false)
      ),
      'content', (
        select json_object_agg(key, value)::text from jsonb_each(p_request)
        where key in ('input', 'context', 'metadata')
      )
    ))
  ));
  if not v_is_workflow and p_request @? '$.input[*] ? (@.type != "text")' then
    v_commit := runlore.attach_files(v_commit, v_app, v_user);
  end if;
  if p_request ? 'idempotencyKey' then
    v_commit := v_commit || jsonb_build_object('idempotency', jsonb_build_object(
      'app', v_app,
      'key', p_request->'idempotencyKey',
      'request', p_request - 'app' - 'idempotencyKey'
        || jsonb_strip_nulls(jsonb_build_object('runAt', v_run_at))
    ));
  end if;

  loop
    -- Unlike a batch, this caller has nobody to hold up, so it waits for its session.
    select id into v_stream from runlore.streams
    where app = v_app and user_name = v_user and session_name = v_session for no key update;
    v_result := runlore.commit(jsonb_build_array(case
      when p_request->>'ifBusy' = 'steer' then runlore.as_steering(v_commit, v_stream)
      else v_commit
    end))->0;
    exit when v_result->>'status' <> 'busy' and v_result->>'reason' is distinct from 'turn_passed';
  end loop;

  case v_result->>'reason'
    when 'unknown_agent' then
      raise invalid_parameter_value using message = format(
        'unknown_agent: no process has registered the agent "%s"', p_request->>'agent');
    when 'key_reused' then
      raise unique_violation using
        message = 'idempotency_key_reused: this idempotencyKey was used for a different request';
    when 'session_busy' then
      raise object_in_use using message = 'session_busy: the session has a run that has not ended';
    else
      -- Afterwards, so that a repeated request and one that steers need no room.
      perform runlore.check_queue(v_app) from runlore.runs where id = v_id;
      return (select run_id from runlore.events where id = (v_result->>'id')::uuid);
  end case;
end $$;

revoke all on function runlore.enqueue_run from public;

-- Turns the commit that would accept a run into one whose input joins the session's, if it has one.
create or replace function runlore.as_steering(p_commit jsonb, p_stream uuid) returns jsonb
language plpgsql as $$
declare
  v_run uuid := runlore.run_to_steer(p_stream);
  v_input jsonb := p_commit->'events'->0;
begin
  p_commit := jsonb_set(p_commit, '{guard, steers}', jsonb_build_object('runId', v_run));
  if v_run is null then return p_commit; end if;
  p_commit := jsonb_set(p_commit, '{events, 0}', v_input || jsonb_build_object(
    'type', 'run.steered', 'data', jsonb_strip_nulls(jsonb_build_object(
      'tokens', v_input->'data'->'tokens', 'files', v_input->'data'->'files',
      'inputRole', v_input->'data'->'inputRole'))
  ));
  return jsonb_set(p_commit, '{events}', (
    select jsonb_agg(event || jsonb_build_object('runId', v_run) order by place)
    from jsonb_array_elements(p_commit->'events') with ordinality events (event, place)));
end $$;

create or replace function runlore.is_workflow(p_app text, p_name text) returns boolean
language sql stable as $$
  select exists (
    select from runlore.agents where scope = runlore.scope_of(p_app) and name = p_name and workflow)
$$;
