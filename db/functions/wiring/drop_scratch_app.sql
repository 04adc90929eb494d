-- Removes every trace of a probe's scratch app.
create or replace function runlore.drop_scratch_app(p_app text) returns void
language plpgsql as $$
declare
  v_streams uuid[] := array(select id from runlore.streams where app = p_app);
  v_events uuid[] := array(select id from runlore.events where stream_id = any (v_streams));
  v_table record;
begin
  if runlore.scope_of(p_app) = '' then
    raise exception 'Only a scratch app can be dropped, and "%" is not one.', p_app;
  end if;

  delete from runlore.tombstones where erasure_id = any (v_events);
  perform runlore.delete_events(v_events);
  -- First, because deleting a session adds a row to session_counts.
  delete from runlore.streams where id = any (v_streams);
  -- Every other table says whose its rows are in one of these columns, so a new table is covered.
  for v_table in
    select distinct on (c.relname) c.relname as name, a.attname as owner
    from pg_class c
    join pg_attribute a on a.attrelid = c.oid
    where c.relnamespace = 'runlore'::regnamespace and c.relkind = 'r' and c.relname <> 'events'
      and a.attname in ('event_id', 'app', 'scope', 'stream_id')
    order by c.relname, array_position('{event_id, app, scope, stream_id}', a.attname::text)
  loop
    execute format(
      'delete from runlore.%I where %I = %s', v_table.name, v_table.owner,
      case v_table.owner when 'event_id' then 'any ($1)' when 'stream_id' then 'any ($2)' else '$3' end
    ) using v_events, v_streams, p_app;
  end loop;

  perform runlore.drop_scratch_tasks(p_app);
end $$;
