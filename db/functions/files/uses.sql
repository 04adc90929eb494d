-- Those of these files that can be read, each with its user if it has one.
create or replace function runlore.readable_files(p_app text, p_ids uuid[])
returns table (id uuid, name text, media_type text, bytes bigint, origin text, user_id text)
language sql stable as $$
  select e.id, e.content->>'name', e.content->>'mediaType', (e.data->>'bytes')::bigint,
    e.data->>'origin', s.user_name
  from runlore.readable_events e join runlore.streams s on s.id = e.stream_id
  where e.id = any (p_ids) and e.type = 'file.stored' and not e.erased and s.app = p_app
$$;

-- Whether a message or a schedule names the file, other than these events and those of these streams.
create or replace function runlore.is_named(p_file uuid, p_events uuid[], p_streams uuid[])
returns boolean language plpgsql stable
set enable_bitmapscan = on set enable_seqscan = off set plan_cache_mode = force_generic_plan
as $$
begin
  return exists (
    select from runlore.readable_events e
    where data ? 'files' and data->'files' ? p_file::text and not erased
      and id <> all (p_events) and stream_id <> all (p_streams)
      -- A message that is kept as a memory has lost all but its words.
      and not (select s.erased from runlore.streams s where s.id = e.stream_id)
      and (type <> 'schedule.defined' or exists (
        select from runlore.streams s join runlore.definitions d on d.app = s.app
        where s.id = e.stream_id and d.kind = 'schedule' and d.name = e.data->>'name'
          and d.event_id = e.id and not d.deleted)));
end $$;

-- The user's uploads that these events and streams are the last to name.
create or replace function runlore.uploads_left_by(p_user uuid, p_events uuid[], p_streams uuid[])
returns uuid[] language plpgsql stable set enable_seqscan = off as $$
begin
  return array(
    select id from runlore.events
    where id = any (array(
        select jsonb_array_elements_text(data->'files')::uuid from runlore.events where id = any (p_events)
        union
        select jsonb_array_elements_text(data->'files')::uuid from runlore.events
        where stream_id = any (p_streams)))
      and stream_id = p_user and data->>'origin' = 'upload'
      and not runlore.is_named(id, p_events, p_streams));
end $$;

-- The uploads of a stream that retention deletes: those that have expired with their last message,
-- and old ones that are deleted already or that nothing names.
create or replace function runlore.spent_uploads(p_stream uuid, p_before timestamptz)
returns setof uuid language sql stable as $$
  select id from runlore.readable_events e
  where stream_id = p_stream and type = 'file.stored' and data->>'origin' = 'upload' and (
    exists (select from runlore.tombstones where target = e.id and erasure_id = runlore.expiry())
    or at < p_before and (erased or not runlore.is_named(id, '{}', '{}')))
$$;
