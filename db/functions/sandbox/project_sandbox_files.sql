create or replace function runlore.project_sandbox_files(p_events runlore.events[]) returns void
language plpgsql as $$
begin
  with latest as (
    select distinct on (e.stream_id, change.name) e.stream_id, change.name, change.written, e.id
    from unnest(p_events) e
    join runlore.readable_events readable on readable.id = e.id
    cross join lateral (
      select name, true from json_to_recordset(readable.content->'written') as file (name text)
      union all
      select name, false from json_array_elements_text(readable.content->'deleted') name
    ) change (name, written)
    where e.type = 'sandbox.executed' and e.data->>'kept' = 'true'
    order by e.stream_id, change.name, e.seq desc
  ), deleted as (
    delete from runlore.sandbox_files kept using latest
    where not latest.written and kept.stream_id = latest.stream_id and kept.name = latest.name
  )
  insert into runlore.sandbox_files (stream_id, name, event_id)
  select stream_id, name, id from latest where written
  on conflict (stream_id, name) do update set event_id = excluded.event_id;
end $$;

-- The files of a stream become what its executions that are not erased have left.
create or replace function runlore.forget_files(p_events uuid[]) returns void language plpgsql as $$
declare
  v_streams uuid[] := array(
    select distinct stream_id from runlore.events
    where id = any (p_events) and type = 'sandbox.executed' and data->>'kept' = 'true');
begin
  if cardinality(v_streams) = 0 then return; end if;
  delete from runlore.sandbox_files where stream_id = any (v_streams);
  perform runlore.project_sandbox_files(array(
    select e from runlore.events e where stream_id = any (v_streams) and type = 'sandbox.executed'));
end $$;
