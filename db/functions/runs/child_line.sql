-- The children of one operation of a workflow write to many streams, so they meet here. They are let
-- in under the operation's limit, and the last one to end wakes the parent.

-- Notes that these children have been accepted or retried, or have ended.
create or replace function runlore.move_children(p_runs uuid[]) returns void language plpgsql as $$
declare
  v_call record;
begin
  for v_call in
    select call_id, parent_run_id, array_agg(id) as runs from runlore.runs
    where id = any (p_runs) and call_id is not null group by 1, 2 order by 1
  loop
    perform runlore.lock_line(v_call.call_id);
    delete from runlore.child_line where event_id = any (v_call.runs);
    insert into runlore.child_line
    select r.id, r.parent_run_id, r.call_id, r.place, limited.to, limited.to is null
    from runlore.runs r join runlore.events e on e.id = r.id,
      cast(e.data->>'concurrency' as integer) limited ("to")
    where r.id = any (v_call.runs) and r.finished_at is null;

    perform from runlore.child_line where call_id = v_call.call_id limit 1;
    if found then
      perform runlore.let_children_in(v_call.call_id);
    else
      perform runlore.lock_and_wake(array[v_call.parent_run_id], 'run.execute');
      perform runlore.announce('stream', stream_id::text)
      from runlore.runs where id = v_call.parent_run_id;
    end if;
  end loop;
end $$;

create or replace function runlore.lock_line(p_call uuid) returns void language sql as $$
  select pg_advisory_xact_lock(hashtext('runlore.child_line'), uuid_hash(p_call))
$$;

-- The children of a parent that has ended are about to be cancelled, and stay where they are.
create or replace function runlore.let_children_in(p_call uuid) returns void language plpgsql as $$
declare
  v_next runlore.child_line;
  v_granted uuid[];
begin
  select * into v_next from runlore.child_line
  where call_id = p_call and granted = false order by place limit 1;
  if not found then return; end if;
  perform from runlore.runs where id = v_next.parent_id and finished_at is not null;
  if found then return; end if;

  v_granted := array(
    select event_id from runlore.child_line where call_id = p_call and granted = false order by place
    limit greatest(0, v_next.concurrency
      - (select count(*) from runlore.child_line where call_id = p_call and granted = true)));
  update runlore.child_line set granted = true where event_id = any (v_granted);
  perform runlore.lock_and_wake(v_granted, 'run.execute');
end $$;

create or replace function runlore.queue_children(p_events runlore.events[]) returns void
language plpgsql as $$
declare
  v_event runlore.events;
  v_runs uuid[] := '{}';
begin
  foreach v_event in array p_events loop
    if v_event.type = 'run.accepted' and v_event.data ? 'place' then
      v_runs := v_runs || v_event.run_id;
    elsif v_event.type = 'run.retried' then
      v_runs := v_runs || v_event.run_id;
      -- A parent that is retried before all of its children were cancelled lets them go on.
      perform runlore.lock_line(call_id), runlore.let_children_in(call_id)
      from (select distinct call_id from runlore.child_line where parent_id = v_event.run_id) calls;
    end if;
  end loop;
  if cardinality(v_runs) > 0 then perform runlore.move_children(v_runs); end if;
end $$;

create or replace function runlore.forget_children(p_runs uuid[]) returns void language sql as $$
  delete from runlore.child_line where event_id = any (p_runs)
$$;
