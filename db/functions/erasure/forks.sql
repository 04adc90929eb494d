-- A fork may have repeated whatever it was shown. Its replies are in no transcript, where somebody
-- could find and delete them, so the whole fork goes. A fork's stream has the id of its root.
--
-- `p_events` are erased, and `p_runs` had recalled some of them from memory.
create or replace function runlore.forks_shown(p_events uuid[], p_runs uuid[]) returns uuid[]
language plpgsql stable set jit = off set enable_bitmapscan = on set enable_seqscan = off as $$
declare
  v_passages uuid[];
  v_files text[];
begin
  select
    coalesce(array_agg(id) filter (where type = 'passage.stored'), '{}'),
    coalesce(array_agg(id::text) filter (where type = 'file.stored'), '{}')
  into v_passages, v_files from runlore.events where id = any (p_events);

  return array(
    with holding as (
      select stream_id, seq from runlore.events
      where id in (select event_id from runlore.messages where event_id = any (p_events))
      union all
      select stream_id, seq from runlore.events where data ? 'files' and data->'files' ?| v_files
    )
    select id from runlore.streams where fork_scope is not null and id = any (array(
      select stream_id from holding
      union select stream_id from runlore.events_naming(v_passages)
      union select stream_id from runlore.runs where id = any (p_runs)))
    union
    -- The later runs of a session have it in their history.
    select runlore.forks_of(array(
      select r.id from (select stream_id, min(seq) as seq from holding group by 1) earliest
      join runlore.runs r using (stream_id) where r.last_seq >= earliest.seq)));
end $$;
