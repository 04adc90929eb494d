-- An error may quote anything that its handler was looking at, so an erasure takes all of its
-- user's, and those that attempts under way may yet end in.
create or replace function runlore.clear_errors(p_erasure uuid) returns void language plpgsql as $$
declare
  v_streams uuid[] := array(
    select s.id from runlore.events e
    join runlore.streams own on own.id = e.stream_id
    join runlore.streams s on s.app = own.app and s.user_name = own.user_name
    where e.id = p_erasure
    union
    select jsonb_array_elements_text(data->'closed')::uuid from runlore.events where id = p_erasure
  );
begin
  delete from runlore.muted_attempts where (event_id, handler, fence) in (
    select event_id, handler, fence from runlore.muted_attempts m
    where not exists (
      select from runlore.outbox o
      where (o.event_id, o.handler, o.fence, o.status) = (m.event_id, m.handler, m.fence, 'running')
    )
    for update skip locked
  );
  insert into runlore.muted_attempts (event_id, handler, fence)
  select o.event_id, o.handler, o.fence
  from runlore.outbox o join runlore.events e on e.id = o.event_id
  where o.status = 'running' and e.stream_id = any (v_streams) and o.handler <> 'memory.cascade'
  on conflict do nothing;

  update runlore.outbox_failures f set error = 'Erased.'
  from runlore.events e
  where e.id = f.event_id and e.stream_id = any (v_streams) and f.error <> 'Erased.';
end $$;

create or replace function runlore.mute_failure() returns trigger language plpgsql as $$
begin
  perform from runlore.muted_attempts
  where event_id = new.event_id and handler = new.handler and fence = new.fence;
  if found and new.error is not null then new.error := 'Erased.'; end if;
  return new;
end $$;

create or replace trigger mute before insert on runlore.outbox_failures
  for each row execute function runlore.mute_failure();
