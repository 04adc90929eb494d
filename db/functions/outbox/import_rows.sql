-- Gives imported events the outbox rows that they had. Returns how many of those are to be done.
-- A row that is here and finished is due again only if its event is among `p_unfinished`.
create or replace function runlore.import_rows(p_app text, p_rows jsonb, p_unfinished uuid[])
returns integer language plpgsql as $$
declare
  v_rows runlore.outbox[];
begin
  with added as (
    insert into runlore.outbox as o (
      event_id, handler, app, run_id, status, priority, run_at, fence, created_at, finished_at
    )
    select
      e.id, w.handler, p_app, e.run_id, w.status, w.priority, w."runAt",
      -- As if it had been claimed before, so that the handler looks for what is already done.
      1, e.at, case when w.status <> 'pending' then runlore.now() end
    from jsonb_to_recordset(p_rows)
      as w ("eventId" uuid, handler text, status text, priority smallint, "runAt" timestamptz)
    join runlore.events e on e.id = w."eventId"
    join runlore.streams s on s.id = e.stream_id
    where s.app = p_app and (not s.erased or s.user_name is not null)
    on conflict (event_id, handler) do update set status = 'pending', finished_at = null
    where o.handler = 'run.execute' and o.status in ('done', 'dead', 'discarded')
      and o.event_id = any (p_unfinished)
    returning o
  )
  select coalesce(array_agg(o), '{}') into v_rows from added where (o).status = 'pending';
  perform runlore.add_jobs(v_rows);
  return cardinality(v_rows);
end $$;
