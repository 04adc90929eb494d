-- Deletes a batch of the events of closed streams, and `p_of_user` from their user's stream. Once
-- nothing is left to delete, the streams go too, or wait another period if they keep memories.
create or replace function runlore.drop_streams(
  p_app text,
  p_user uuid,
  p_streams uuid[],
  p_of_user uuid[]
) returns jsonb language plpgsql set enable_seqscan = off as $$
declare
  v_batch constant integer := 2000;
  -- Memory's calls are recorded in streams of their own. Those come first, while they have an owner.
  v_streams uuid[] := array(
    select distinct stream_id from runlore.usage
    where owner_id = any (p_streams) and stream_id <> owner_id limit v_batch);
  v_events uuid[] := array(
    select id from runlore.events where stream_id = any (v_streams)
    union all
    select id from unnest(p_streams) stream, runlore.needless_events(stream, v_batch) id
    limit v_batch);
  v_finished uuid[];
  v_empty uuid[];
begin
  perform runlore.sum_usage(p_app, p_user, v_events);
  v_events := v_events || p_of_user;
  perform runlore.purge(v_events);
  perform runlore.delete_rows(v_events);
  perform runlore.release_slots(v_events);
  perform runlore.forget_children(v_events);
  perform runlore.delete_spans(v_events);
  perform runlore.delete_events(v_events);

  v_finished := array(
    select stream from unnest(p_streams) stream
    where not exists (select from runlore.needless_events(stream, 1)));
  -- Of a session that keeps memories, some events stay without their content.
  perform runlore.purge(array(
    select id from runlore.readable_events where stream_id = any (v_finished) and erased));
  v_streams := v_streams || v_finished;
  perform runlore.reproject(v_streams || case when cardinality(p_of_user) > 0 then array[p_user] end);
  v_empty := array(
    select stream from unnest(v_streams) stream
    where not exists (select from runlore.events where stream_id = stream));
  perform runlore.forget_in_memory(v_empty);
  -- Only an id stays of a session, so that no import brings back what a later erasure could not see.
  perform runlore.tombstone(
    array(select id from runlore.streams where id = any (v_empty) and kind = 'session'), runlore.expiry());
  perform runlore.delete_streams(v_empty);
  perform runlore.touch_streams(v_finished);
  return jsonb_build_object('events', cardinality(v_events), 'done', v_finished @> p_streams);
end $$;

-- The last of a closed stream's events that nothing needs. A receipt is needed, and so is a message
-- that is kept as a memory or is the source of one, with what places it in its run and what that
-- run and its descendants had recalled.
create or replace function runlore.needless_events(p_stream uuid, p_count integer)
returns setof uuid language sql stable as $$
  with kept as materialized (
    select id, run_id from runlore.readable_events e
    where not exists (select from runlore.tombstones where target = p_stream) and stream_id = p_stream
      and (not erased and exists (select from runlore.contents where event_id = e.id)
        or exists (select from runlore.lineage where source_id = e.id))
  )
  select id from runlore.events
  where stream_id = p_stream and type <> 'erasure.requested' and id not in (select id from kept)
    and not (
      (type like 'run.%' or type = 'memory.recalled')
      and coalesce(run_id in (
        select r.id from (select distinct run_id from kept) own, runlore.tree_of(own.run_id) r
      ), false))
  order by seq desc limit p_count
$$;
