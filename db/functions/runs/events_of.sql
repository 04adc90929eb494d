create or replace function runlore.events_of_runs(p_runs uuid[]) returns setof runlore.events
language sql stable as $$
  select e.* from runlore.runs r
  join runlore.events e on e.stream_id = r.stream_id and e.seq between r.first_seq and r.last_seq
  where r.id = any (p_runs) and e.run_id = r.id and e.type <> 'score.recorded'
  union all
  -- Scores come at any time, also after the run's last step.
  select * from runlore.events where run_id = any (p_runs) and type = 'score.recorded'
$$;

-- What follows an event in its run, up to the next event of the type `p_until`.
create or replace function runlore.events_after(p_event runlore.events, p_until text)
returns setof runlore.events language plpgsql stable set enable_seqscan = off as $$
declare
  v_last integer := (select last_seq from runlore.runs where id = p_event.run_id);
begin
  v_last := coalesce((
    select seq - 1 from runlore.events
    where p_until is not null and stream_id = p_event.stream_id and seq > p_event.seq
      and seq <= v_last and run_id = p_event.run_id and type = p_until
    order by seq limit 1
  ), v_last);
  return query
    select * from runlore.events
    where stream_id = p_event.stream_id and seq > p_event.seq and seq <= v_last
      and run_id = p_event.run_id;
end $$;

-- The forks of these runs.
create or replace function runlore.forks_of(p_runs uuid[]) returns setof uuid
language plpgsql stable set enable_seqscan = off as $$
begin
  return query select coalesce(ancestors[1], id) from runlore.runs where fork_of = any (p_runs);
end $$;
