-- Where the packages below erasure start one.

-- What was made from the words of a message that has since been replaced.
create or replace function runlore.erase_outdated(p_user runlore.streams, p_derived uuid[])
returns void language sql as $$
  select runlore.request_erasure(
    p_user, jsonb_build_object('kind', 'message', 'derived', p_derived, 'correction', true),
    'replacement')
$$;

-- The version of a document that is being replaced, in a space that the caller holds. Returns those
-- of its passages that stay, since they are in the prompts and the sources of runs.
create or replace function runlore.erase_version(p_space uuid, p_version uuid) returns uuid[]
language plpgsql as $$
declare
  v_kept uuid[];
  v_erased uuid[];
begin
  select coalesce(array_agg(id) filter (where given), '{}'), array_agg(id) filter (where not given)
  into v_kept, v_erased
  from runlore.passages_of(array[p_version]) id, runlore.is_named_by_any(id) given
  where not exists (select from runlore.tombstones where target = id);
  perform runlore.request_erasure(s, jsonb_build_object(
    'kind', 'document', 'derived', p_version || v_erased, 'correction', true), 'replacement')
  from runlore.streams s where id = p_space;
  return v_kept;
end $$;

-- After an import to a stream: the events that are here and that the file says are erased, and the
-- erasures that it has added. No worker will carry those out: their work was done elsewhere.
create or replace function runlore.erase_imported(
  p_stream runlore.streams,
  p_events uuid[],
  p_erasures uuid[]
) returns void language plpgsql as $$
begin
  if cardinality(p_events) > 0 then
    perform runlore.purge(p_events);
    perform runlore.reproject(array[p_stream.id]);
  end if;
  perform runlore.repeat_erasure(p_stream, id) from unnest(p_erasures) id;
end $$;
