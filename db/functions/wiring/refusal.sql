-- Why a commit may not go through, or null. This is where the log meets each package's guards.
-- A guard only decides: it writes nothing.
create or replace function runlore.refusal(p_commit jsonb, p_stream runlore.streams) returns text
language plpgsql as $$
declare
  v_guard jsonb := p_commit->'guard';
begin
  if p_commit ? 'row' and not runlore.holds_row(p_commit->'row') then return 'fenced'; end if;
  if p_commit ? 'stream' and p_stream.id is null then return 'erased'; end if;
  if p_stream.erased and not coalesce(v_guard ? 'evenIfErased', false) then return 'erased'; end if;
  if v_guard is null then return null; end if;

  if (v_guard->>'streamId')::uuid <> p_stream.id then return 'stale'; end if;
  if (v_guard->>'streamVersion')::bigint <> p_stream.last_seq then return 'stale'; end if;
  if v_guard ? 'sources' and not runlore.all_readable(v_guard->'sources') then
    return 'source_erased';
  end if;
  if v_guard ? 'messageKeys' and runlore.messages_changed(p_stream.id, v_guard->'messageKeys') then
    return 'stale';
  end if;
  if v_guard ? 'answeredBy' and runlore.answered_by(p_stream.id) <> v_guard->>'answeredBy' then
    return 'stale';
  end if;
  if v_guard ? 'upload' then
    return case
      when not runlore.is_uploaded((v_guard->'upload'->>'id')::uuid, (v_guard->'upload'->>'bytes')::bigint)
      then 'source_erased' end;
  end if;
  if v_guard ? 'state' and runlore.state_changed(p_stream, v_guard->'state') then
    return 'state_changed';
  end if;
  if v_guard ?| '{recallable, unextracted}' then
    return runlore.memory_refusal(v_guard, p_stream);
  end if;
  return runlore.run_refusal(v_guard, p_stream);
end $$;
