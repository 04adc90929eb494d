-- The events that tombstones on these events, runs and streams hide.
create or replace function runlore.events_under(p_targets uuid[]) returns uuid[]
language plpgsql stable set enable_seqscan = off as $$
begin
  return array(
    select id from runlore.events where id = any (p_targets)
    union select id from runlore.events where stream_id = any (p_targets)
    union select id from runlore.events_of_runs(p_targets));
end $$;

-- Takes what projections have copied from the content of these erased events out of them.
create or replace function runlore.unproject(p_events uuid[]) returns void language plpgsql as $$
begin
  perform runlore.forget_messages(p_events);
  perform runlore.forget_runs(p_events);
  perform runlore.forget_files(p_events);
  perform runlore.forget_state(p_events);
  perform runlore.forget_copies(p_events);
end $$;

-- Deletes all that is stored of these erased events, but for the events themselves.
create or replace function runlore.purge(p_events uuid[]) returns void language plpgsql
set enable_seqscan = off set jit = off as $$
begin
  perform runlore.unproject(p_events);
  perform runlore.forget_items(p_events);
  perform runlore.forget_errors(p_events);
  perform runlore.delete_bytes(p_events);
  perform runlore.delete_contents(p_events);
end $$;

-- The second step of an erasure: purges a batch of what its tombstones hide, starting after
-- `p_after`. It can be repeated. Returns where to go on from, or null when nothing is left.
create or replace function runlore.purge_erasure(p_erasure uuid, p_after uuid) returns uuid
language plpgsql set jit = off as $$
declare
  v_batch constant integer := 2000;
  v_erasure runlore.events := (select e from runlore.events e where id = p_erasure);
  v_closed uuid[] := runlore.ids_in(v_erasure.data->'closed');
  v_owner runlore.streams;
  v_events uuid[];
begin
  select * into v_owner from runlore.streams where id = v_erasure.stream_id for no key update;
  v_events := array(
    select id from unnest(runlore.events_under(runlore.ids_in(v_erasure.data->'targets'))) id
    where p_after is null or id > p_after order by id limit v_batch);
  perform from runlore.streams
  where id in (select stream_id from runlore.events where id = any (v_events)) and kind <> 'app'
  order by id for no key update;
  perform runlore.erase_missed_copies(v_events, p_erasure);
  perform runlore.purge(v_events);
  if cardinality(v_events) = v_batch then return v_events[v_batch]; end if;

  perform runlore.forget_items(runlore.ids_in(v_erasure.data->'withheld'));
  perform runlore.forget_quotes(runlore.ids_in(v_erasure.data->'withheld') || array(
    select source_id from runlore.lineage where item_id = any (runlore.ids_in(v_erasure.data->'targets'))));
  perform runlore.clear_errors_of(v_owner, v_closed);
  if v_erasure.data->>'keepMemories' = 'true' then
    -- The messages that are kept have lost all but their words.
    perform runlore.unproject(array(select event_id from runlore.messages where stream_id = any (v_closed)));
  else
    perform runlore.forget_in_memory(v_closed);
  end if;
  return null;
end $$;

-- The whole of it in one transaction, for an import, and for workers of schema 11 during an upgrade.
create or replace function runlore.cascade_erasure(p_erasure uuid) returns boolean
language plpgsql as $$
declare
  v_after uuid;
begin
  loop
    v_after := runlore.purge_erasure(p_erasure, v_after);
    exit when v_after is null;
  end loop;
  return true;
end $$;
