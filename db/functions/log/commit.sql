-- The one write path. Takes a JSON array of commits, whose shape is `Commit` in packages/log, and
-- returns a result for each: committed, refused (a guard failed) or busy (try again).
--
-- Lock order: streams, then outbox rows. Streams are never waited for, so batches cannot deadlock
-- on them and a caller's open transaction stalls only its own stream. Only one commit of a batch
-- gets each stream, which lets every guard trust the tables as it finds them.
create or replace function runlore.commit(p_commits jsonb) returns jsonb
language plpgsql
-- Plans are cached for the connection's life, and one made while the tables are small would scan
-- them once they are large. Every access here is by key.
set plan_cache_mode = force_generic_plan
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off
set enable_bitmapscan = off set jit = off
as $$
declare
  v_commit jsonb;
  v_draft jsonb;
  v_result jsonb;
  v_refusal text;
  v_lock record;
  v_scope text;
  v_own runlore.streams;
  v_first_id uuid;
  v_at timestamptz;
  -- The streams of the commit in hand, by scope, each with its latest seq.
  v_scopes text[];
  v_streams uuid[];
  v_heads integer[];
  v_place integer;

  v_taken uuid[] := '{}';
  v_created uuid[] := '{}';
  v_quiet uuid[] := '{}';
  v_events runlore.events[] := '{}';
  v_contents runlore.contents[] := '{}';
  v_outcomes jsonb[] := '{}';
  v_results jsonb[] := '{}';
begin
  for v_commit in select jsonb_array_elements(p_commits) loop
    v_first_id := v_commit->'events'->0->>'id';
    v_own := null;
    v_scopes := '{}';
    v_streams := '{}';
    v_heads := '{}';
    v_at := runlore.now();

    <<attempt>>
    begin
      v_result := '{"status": "busy"}';
      for v_index in 0 .. jsonb_array_length(v_commit->'scopes') - 1 loop
        v_scope := v_commit->'scopes'->>v_index;
        v_lock := case v_scope
          when 'own' then runlore.lock_stream(v_commit->'stream')
          else runlore.lock_scope(v_own, v_scope)
        end;
        if (v_lock.stream).id is null and v_scope = 'own' and v_commit->'stream' ? 'id' then
          -- Retention may have deleted it, and then it will never be free.
          perform from runlore.streams where id = (v_commit->'stream'->>'id')::uuid;
          exit when not found;
        end if;
        exit attempt when (v_lock.stream).id is null or (v_lock.stream).id = any (v_taken);
        if v_lock.created then v_created := v_created || (v_lock.stream).id; end if;
        if v_scope = 'own' then v_own := v_lock.stream; end if;
        v_scopes := v_scopes || v_scope;
        v_streams := v_streams || (v_lock.stream).id;
        v_heads := v_heads || (v_lock.stream).last_seq;
        v_at := greatest(v_at, (v_lock.stream).updated_at);
      end loop;

      v_result := runlore.earlier_result(v_first_id);
      if v_result is null and v_commit ? 'idempotency' then
        v_result := runlore.result_for_key(v_commit->'idempotency');
      end if;
      exit attempt when v_result is not null;

      v_refusal := runlore.refusal(v_commit, v_own);
      if v_refusal is null and v_commit->'guard' ? 'admission' then
        v_refusal := runlore.admit(v_commit, v_own);
      end if;
      if v_refusal is not null then
        v_result := jsonb_build_object('status', 'refused', 'reason', v_refusal);
        exit attempt;
      end if;
      if v_commit ? 'idempotency' and v_first_id is not null then
        v_result := '{"status": "busy"}';
        exit attempt when not runlore.take_key(v_commit->'idempotency', v_first_id);
      end if;

      for v_index in 0 .. jsonb_array_length(v_commit->'events') - 1 loop
        v_draft := v_commit->'events'->v_index;
        v_place := array_position(v_scopes, coalesce(v_draft->>'scope', 'own'));
        -- The commit's own stream may be its user's or its app's too, and has only one head.
        v_place := array_position(v_streams, v_streams[v_place]);
        -- An import gives its `seq`, and so keeps the gaps that retention has left.
        v_heads[v_place] := greatest(v_heads[v_place] + 1, (v_draft->>'seq')::integer);
        v_events := v_events || row(
          v_draft->>'id', v_streams[v_place], v_heads[v_place], v_draft->>'type',
          coalesce(v_draft->>'version', '1'), v_draft->>'runId', v_draft->>'causeId',
          v_draft->>'completes', coalesce((v_draft->>'at')::timestamptz, v_at), v_draft->'data'
        )::runlore.events;
        -- A content travels as a string, because jsonb would reorder its keys.
        if v_draft ? 'content' then
          v_contents := v_contents || row(v_draft->>'id', v_draft->>'content')::runlore.contents;
        end if;
      end loop;

      if v_commit ? 'bytes' then perform runlore.store_bytes(v_commit->'bytes'); end if;
      if v_commit ? 'outcome' then
        v_outcomes := v_outcomes || ((v_commit->'row') || (v_commit->'outcome'));
      end if;
      v_taken := v_taken || v_streams;
      if v_commit ? 'skipOutbox' then v_quiet := v_quiet || v_streams; end if;
      v_result := jsonb_build_object(
        'status', 'committed', 'id', v_first_id, 'streamId', v_own.id,
        'seq', v_own.last_seq + 1, 'at', runlore.rfc3339(v_at)
      );
    end;
    v_results := v_results || v_result;
  end loop;

  if cardinality(v_outcomes) > 0 then perform runlore.settle(v_outcomes); end if;
  if cardinality(v_events) > 0 then perform runlore.append(v_events, v_contents, v_quiet); end if;
  -- A commit that did not go through must not leave a caller's ids behind.
  if not v_created <@ v_taken then
    delete from runlore.streams where id = any (v_created) and id <> all (v_taken);
  end if;
  return to_jsonb(v_results);
end $$;

-- A batch can still meet a lock that it cannot skip: an open transaction's new session or new
-- idempotency key. It then gives up, and its members are tried apart.
create or replace function runlore.commit_batch(p_commits jsonb) returns jsonb
language plpgsql set lock_timeout = '100ms' as $$
begin
  return runlore.commit(p_commits);
end $$;

-- The same, but it notifies nobody. `announced` has a line for each message that the caller is to send.
create or replace function runlore.commit_batch_quietly(p_commits jsonb, out answers jsonb, out announced text)
language plpgsql as $$
begin
  perform set_config('runlore.announced', e'\n', true);
  answers := runlore.commit_batch(p_commits);
  announced := current_setting('runlore.announced');
end $$;

-- Writes one event to a stream that the caller holds or that is new, and returns the event's id.
create or replace function runlore.commit_locked(p_stream jsonb, p_event jsonb) returns uuid
language plpgsql as $$
declare
  v_result jsonb := runlore.commit(jsonb_build_array(jsonb_build_object(
    'stream', p_stream, 'scopes', array['own'],
    'events', jsonb_build_array(jsonb_build_object('id', runlore.new_id()) || p_event)
  )))->0;
begin
  assert v_result->>'status' = 'committed', 'the stream is held, and the commit has no guard';
  return v_result->>'id';
end $$;

-- For a commit that is derived from another stream's events. An erasure holds that stream while it
-- plans, so it either sees this commit, or is seen by its guard.
create or replace function runlore.commit_after(p_source uuid, p_commit jsonb) returns jsonb
language plpgsql as $$
begin
  perform from runlore.streams where id = p_source for share;
  return runlore.commit(jsonb_build_array(p_commit))->0;
end $$;
