create or replace function runlore.forget_runs(p_events uuid[]) returns void language sql as $$
  update runlore.runs set metadata = null where id = any (p_events) and metadata is not null;
  delete from runlore.deltas where event_id = any (p_events);
$$;

-- The deltas of a call that has ended are in its event.
create or replace function runlore.drop_deltas(p_events runlore.events[]) returns void
language plpgsql as $$
begin
  delete from runlore.deltas where event_id = any (array(
    select run_id from unnest(p_events) where type like 'model.%' or type like 'run.%'
  ));
end $$;
