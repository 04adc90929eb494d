-- Where the packages below erasure start one.

-- What was made from the words of a message that has since been replaced.
create or replace function runlore.erase_outdated(p_user runlore.streams, p_derived uuid[])
returns void language sql as $$
  select runlore.request_erasure(
    p_user, jsonb_build_object('kind', 'message', 'derived', p_derived, 'correction', true),
    'replacement')
$$;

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
