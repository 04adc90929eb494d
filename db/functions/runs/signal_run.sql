-- Sends a signal inside the caller's own transaction. Takes {runId, name, payload?, app?,
-- idempotencyKey?}, and builds the same commit as sendSignal does.
--
-- It runs with its owner's rights, so a role needs only USAGE on the schema and EXECUTE on this.
create or replace function runlore.signal_run(p_request jsonb) returns void
language plpgsql security definer set search_path = pg_catalog, pg_temp set enable_seqscan = off
as $$
declare
  v_app text := coalesce(p_request->>'app', 'default');
  v_field text;
  v_run uuid;
  v_stream uuid;
  v_commit jsonb;
  v_result jsonb;
begin
  perform runlore.require(jsonb_typeof(p_request) = 'object', 'body', 'must be a JSON object');
  perform runlore.check_json_values(v_app, p_request);
  perform runlore.require(p_request ? 'runId', 'runId', 'is required');
  perform runlore.require(p_request ? 'name', 'name', 'is required');
  perform runlore.require(
    p_request->>'runId' ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){4}[0-9a-f]{8}$', 'runId', 'must be a UUID');
  perform runlore.require(
    not p_request @? 'strict $.**{64} ? (@.type() == "object" || @.type() == "array")',
    'payload', 'is nested beyond the JSON depth limit of 64');
  for v_field in select jsonb_object_keys(p_request - 'runId' - 'payload') loop
    perform runlore.require(v_field in ('name', 'app', 'idempotencyKey'), v_field, 'is not a known field');
    perform runlore.require(
      jsonb_typeof(p_request->v_field) = 'string' and length(p_request->>v_field) between 1 and 256,
      v_field, 'must be 1 to 256 characters');
  end loop;

  v_run := p_request->>'runId';
  -- Unlike a batch, this caller has nobody to hold up, so it waits for the stream.
  select s.id into v_stream from runlore.runs r join runlore.streams s on s.id = r.stream_id
  where r.id = v_run and r.app = v_app and not s.erased for no key update of s;
  if not found then raise no_data_found using message = 'not_found: there is no such run'; end if;

  v_commit := jsonb_build_object(
    'stream', jsonb_build_object('id', v_stream),
    'scopes', array['own'],
    'guard', jsonb_build_object('takesSignals', v_run, 'sources', array[v_run]),
    'events', jsonb_build_array(jsonb_build_object(
      'id', runlore.new_id(), 'runId', v_run, 'causeId', v_run, 'type', 'signal.received',
      'data', '{}'::jsonb, 'content', (p_request - 'runId' - 'app' - 'idempotencyKey')::text
    ))
  );
  if p_request ? 'idempotencyKey' then
    v_commit := v_commit || jsonb_build_object('idempotency', jsonb_build_object(
      'app', v_app, 'key', p_request->'idempotencyKey',
      'request', jsonb_build_array('signal', v_run, p_request - 'runId' - 'app' - 'idempotencyKey')
    ));
  end if;
  loop
    v_result := runlore.commit(jsonb_build_array(v_commit))->0;
    exit when v_result->>'status' <> 'busy';
  end loop;

  if v_result->>'reason' = 'key_reused' then
    raise unique_violation using
      message = 'idempotency_key_reused: this idempotencyKey was used for a different request';
  elsif v_result->>'status' = 'refused' then
    raise object_not_in_prerequisite_state using message = case v_result->>'reason'
      when 'not_workflow' then 'conflict: only the run of a workflow takes signals'
      else 'conflict: the run has ended' end;
  end if;
end $$;

revoke all on function runlore.signal_run from public;
