create or replace function runlore.delete_contents(p_events uuid[]) returns void language sql as $$
  delete from runlore.contents where event_id = any (p_events);

  -- A request's hash would confirm a guess at its text. Its key is on the first event of its
  -- commit, which a recorded message names as its cause.
  update runlore.idempotency_keys set request_hash = '' where event_id = any (p_events || array(
    select cause_id from runlore.events where id = any (p_events) and run_id is null));
$$;

create or replace function runlore.replace_contents(p_contents runlore.contents[]) returns void
language sql as $$
  update runlore.contents c set content = given.content
  from unnest(p_contents) given where c.event_id = given.event_id
$$;

-- The only deletion of events, for retention and for scratch apps.
create or replace function runlore.delete_events(p_events uuid[]) returns void language plpgsql as $$
begin
  perform set_config('runlore.deleting_events', 'on', true);
  delete from runlore.events where id = any (p_events);
  perform set_config('runlore.deleting_events', 'off', true);
  delete from runlore.idempotency_keys where event_id = any (p_events);
  delete from runlore.tombstones t
  where target = any (p_events) and erasure_id = runlore.expiry()
    -- A stream of its own has the id of its first event.
    and not exists (select from runlore.streams where id = t.target);
end $$;

create or replace function runlore.refuse_event_change() returns trigger language plpgsql as $$
begin
  if tg_op = 'DELETE' and current_setting('runlore.deleting_events', true) = 'on' then
    return null;
  end if;
  raise exception 'Events are immutable. To remove what a user said, erase it through the API.';
end $$;
