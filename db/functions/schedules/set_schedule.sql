-- Puts a definition in force: that of an event, or a config's if there is none. A config's wins.
-- The schedule keeps its place unless its times have changed, or it has been paused or resumed.
create or replace function runlore.set_schedule(
  p_app text,
  p_name text,
  p_event uuid,
  p_definition json
) returns void language plpgsql as $$
begin
  insert into runlore.schedules as known
    (app, name, defined_by, config, defined_at, timing, seen_until, wake_at)
  values (
    p_app, p_name, p_event, case when p_event is null then p_definition end, now(),
    jsonb_build_array(p_definition->'cron', p_definition->'timezone', p_definition->'paused'),
    runlore.now(), runlore.now()
  )
  on conflict (app, name) do update
  set defined_by = excluded.defined_by, config = excluded.config, defined_at = excluded.defined_at,
    timing = excluded.timing, revision = excluded.revision, wake_at = excluded.wake_at, error = null,
    seen_until = case when known.timing = excluded.timing then known.seen_until
      else greatest(known.seen_until, excluded.seen_until) end,
    pending = case when known.timing = excluded.timing then known.pending else '{}' end
  where case when p_event is null then known.config::text is distinct from excluded.config::text
    else known.defined_by <> p_event end;
  if found then perform runlore.announce('schedules', 'changed'); end if;
end $$;

-- Follows the definitions that were made over HTTP: all of them, or only one. A request does this
-- for its own, and workers for those that an import has brought or a crash has left.
create or replace function runlore.follow_schedule_definitions(p_app text, p_name text)
returns void language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  delete from runlore.schedules s
  where (p_app is null or (s.app = p_app and s.name = p_name)) and s.config is null
    and not exists (
      select from runlore.definitions d
      where d.app = s.app and d.kind = 'schedule' and d.name = s.name and not d.deleted);

  perform runlore.set_schedule(app, name, event_id, definition) from (
    select d.app, d.name, d.event_id,
      (select content->'definition' from runlore.readable_events where id = d.event_id) as definition
    from runlore.definitions d
    left join runlore.schedules s on s.app = d.app and s.name = d.name
    where (p_app is null or (d.app = p_app and d.name = p_name))
      and d.kind = 'schedule' and not d.deleted
      and s.config is null and s.defined_by is distinct from d.event_id
    order by d.app, d.name
  ) changed
  where definition is not null;
end $$;
