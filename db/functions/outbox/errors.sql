create or replace function runlore.last_error(p_event_id uuid, p_handler text) returns text
language sql stable as $$
  select error from runlore.outbox_failures
  where event_id = p_event_id and handler = p_handler order by fence desc limit 1
$$;

-- Equal for errors that differ only in their ids and long numbers. It is a hash because it goes
-- into audit events, which hold no text, and short so that it confirms no guess at one.
create or replace function runlore.cause_of(p_error text) returns text language sql immutable as $$
  select to_hex(hashtext(regexp_replace(coalesce(p_error, ''), '[\w-]*\d[\w-]{3,}', '', 'g')) & 16777215)
$$;

-- An error may quote anything that its handler was looking at, so an erasure takes all of these
-- streams', and those that attempts under way may yet end in.
create or replace function runlore.clear_errors(p_streams uuid[], p_except text) returns void
language plpgsql as $$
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
  where o.status = 'running' and e.stream_id = any (p_streams) and o.handler <> p_except
  on conflict do nothing;

  update runlore.outbox_failures f set error = 'Erased.'
  from runlore.events e
  where e.id = f.event_id and e.stream_id = any (p_streams) and f.error <> 'Erased.';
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

create or replace function runlore.forget_errors(p_events uuid[]) returns void language sql as $$
  update runlore.outbox_failures set error = 'Erased.'
  where event_id = any (p_events) and error <> 'Erased.'
$$;
