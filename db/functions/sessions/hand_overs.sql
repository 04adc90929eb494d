-- A closed session has no row, so that the rows of an app can be counted without a join.
create or replace function runlore.project_hand_overs(p_events runlore.events[]) returns void
language plpgsql as $$
begin
  delete from runlore.hand_overs where stream_id = any (array(
    select stream_id from unnest(p_events) where type = 'session.handed_over'));

  insert into runlore.hand_overs (stream_id, app)
  select s.id, s.app
  from (
    select distinct on (stream_id) stream_id, data from unnest(p_events)
    where type = 'session.handed_over' order by stream_id, seq desc
  ) latest
  join runlore.streams s on s.id = latest.stream_id and not s.erased
  where latest.data->>'answeredBy' = 'human';
end $$;

create or replace function runlore.forget_hand_overs(p_streams uuid[]) returns void
language sql as $$
  delete from runlore.hand_overs where stream_id = any (p_streams)
$$;

create or replace function runlore.answered_by(p_stream uuid) returns text
language plpgsql stable set enable_seqscan = off as $$
begin
  perform from runlore.hand_overs where stream_id = p_stream;
  return case when found then 'human' else 'agent' end;
end $$;
