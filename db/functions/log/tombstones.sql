-- Hides events, runs or streams from every read. The first erasure to name one is remembered.
create or replace function runlore.tombstone(p_targets uuid[], p_erasure uuid) returns void
language sql as $$
  insert into runlore.tombstones (target, erasure_id) select unnest(p_targets), p_erasure
  on conflict do nothing
$$;

-- Stands for the erasure in the tombstones of retention. Those of events go with them.
create or replace function runlore.expiry() returns uuid language sql immutable as $$
  select '00000000-0000-0000-0000-000000000000'::uuid
$$;

-- The erasure that covers any of these events, runs or streams, or null.
create or replace function runlore.erasure_of(p_ids uuid[]) returns uuid language plpgsql as $$
begin
  return (
    select erasure_id from runlore.tombstones
    where target = any (p_ids || array(
      select unnest(array[run_id, stream_id]) from runlore.events where id = any (p_ids)
    ))
    limit 1
  );
end $$;

create or replace function runlore.all_readable(p_event_ids jsonb) returns boolean
language plpgsql as $$
begin
  return not exists (
    select from jsonb_array_elements_text(p_event_ids) wanted (id)
    join runlore.readable_events e on e.id = wanted.id::uuid
    where e.erased
  );
end $$;
