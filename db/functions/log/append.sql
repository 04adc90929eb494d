-- The second half of runlore.commit: stores events whose streams are locked, and all that follows.
-- Those of the streams in p_quiet get no outbox rows.
create or replace function runlore.append(
  p_events runlore.events[],
  p_contents runlore.contents[],
  p_quiet uuid[]
) returns void language plpgsql as $$
declare
  v_streams uuid[];
begin
  insert into runlore.events select * from unnest(p_events);
  if cardinality(p_contents) > 0 then
    insert into runlore.contents select * from unnest(p_contents);
  end if;

  with moved as (
    update runlore.streams s
    set last_seq = head.seq, updated_at = greatest(s.updated_at, head.at)
    from (select stream_id, max(seq) as seq, max(at) as at from unnest(p_events) group by 1) head
    where s.id = head.stream_id
    returning s.id
  )
  select array_agg(id) into v_streams from moved;

  perform runlore.project(p_events);
  perform runlore.react(p_events, p_quiet);
  perform runlore.announce_ids('stream', v_streams);
end $$;
