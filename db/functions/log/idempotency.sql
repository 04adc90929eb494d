create or replace function runlore.hash(p_text text) returns bytea language sql stable as $$
  select sha256(convert_to(p_text, 'UTF8'))
$$;

-- The result of the commit that has this first event, or null if there is none.
create or replace function runlore.earlier_result(p_event_id uuid) returns jsonb
language plpgsql as $$
begin
  return (
    select jsonb_build_object(
      'status', 'committed', 'id', id, 'streamId', stream_id, 'seq', seq, 'at', runlore.rfc3339(at)
    )
    from runlore.events where id = p_event_id
  );
end $$;

-- What a caller's key has been used for, or null if it is new. jsonb's text is canonical, so the
-- order of a request's fields does not matter.
create or replace function runlore.result_for_key(p_idempotency jsonb) returns jsonb
language plpgsql as $$
begin
  return (
    select case
      when request_hash = runlore.hash((p_idempotency->'request')::text)
        then runlore.earlier_result(event_id)
      else '{"status": "refused", "reason": "key_reused"}'
    end
    from runlore.idempotency_keys
    where app = p_idempotency->>'app' and key_hash = runlore.hash(p_idempotency->>'key')
  );
end $$;

-- False if another commit has just taken the key.
create or replace function runlore.take_key(p_idempotency jsonb, p_event_id uuid) returns boolean
language plpgsql as $$
begin
  insert into runlore.idempotency_keys (app, key_hash, request_hash, event_id)
  values (
    p_idempotency->>'app',
    runlore.hash(p_idempotency->>'key'),
    runlore.hash((p_idempotency->'request')::text),
    p_event_id
  )
  on conflict do nothing;
  return found;
end $$;

create or replace function runlore.import_keys(p_app text, p_keys json) returns void
language sql as $$
  insert into runlore.idempotency_keys (app, key_hash, request_hash, event_id)
  select p_app, decode("keyHash", 'hex'), decode("requestHash", 'hex'), "eventId"
  from json_to_recordset(p_keys) as k ("keyHash" text, "requestHash" text, "eventId" uuid)
  where (select not erased from runlore.readable_events where id = "eventId")
  on conflict do nothing
$$;
