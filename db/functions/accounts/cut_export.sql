-- Notes where the streams of an app, or of one user, stand. Returns how many rows that took.
-- Sessions come before their user's stream, so an import meets sources before what is made of them.
create or replace function runlore.cut_export(p_id uuid, p_app text, p_user text) returns bigint
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  v_rows bigint;
begin
  -- What killed exports left behind. An id begins with its time.
  delete from runlore.export_cuts where export_id < rpad(
    lpad(to_hex((extract(epoch from now() - interval '7 days') * 1000)::bigint), 12, '0'), 32, '0'
  )::uuid;

  with chosen as (
    select id, kind, user_name, last_seq from runlore.streams
    where app = p_app and (p_user is null or user_name = p_user) and last_seq > 0
      -- An erased stream that still names its user is a session whose memories were kept.
      and (not erased or user_name is not null)
  ),
  unfinished as (
    select
      event_id, handler, priority, run_at, case status when 'dead' then 'dead' else 'pending' end
    from runlore.outbox where app = p_app and status not in ('done', 'discarded')
  ),
  work (event_id, handler, priority, run_at, status) as (
    select * from unfinished
    union all
    -- A retry makes a failed run's row due again, so it needs to have one.
    select id, 'run.execute', 0, due_at, 'done' from runlore.runs r
    where app = p_app and status = 'failed'
      and not exists (select from unfinished where event_id = r.id and handler = 'run.execute')
  ),
  cut as (
    select *, null::uuid as event_id, null::json as work from chosen
    union all
    select s.id, null, null, null, w.event_id, json_build_object(
      'eventId', w.event_id, 'handler', w.handler, 'status', w.status, 'priority', w.priority,
      'runAt', runlore.rfc3339(w.run_at)
    )
    from work w
    join runlore.events e on e.id = w.event_id
    join chosen s on s.id = e.stream_id
  )
  insert into runlore.export_cuts (export_id, place, stream_id, last_seq, work)
  select
    p_id, row_number() over (order by event_id nulls first, user_name, kind = 'user', id),
    id, last_seq, work
  from cut;
  get diagnostics v_rows = row_count;
  return v_rows;
end $$;
