-- What the user has said in a run of a session: its input, and those that have joined it.
create or replace function runlore.inputs_of(p_run uuid) returns uuid[] language plpgsql stable as $$
begin
  return array(
    select m.event_id from runlore.messages first
    join runlore.messages m using (stream_id, turn, run_id)
    where first.event_id = p_run and m.seq >= first.seq and m.role = 'user'
    order by m.seq
  );
end $$;

-- The steps whose prompts have held an input that joined their run, and the failures, which may quote it.
create or replace function runlore.steps_after(p_input uuid) returns uuid[] language sql stable as $$
  select array(
    select e.id from runlore.events input
    join runlore.runs r on r.id = input.run_id
    join runlore.events e on e.stream_id = r.stream_id and e.seq between input.seq and r.last_seq
    where input.id = p_input and input.type = 'run.steered' and e.run_id = r.id
      and ((e.data->'prompt'->>'upTo')::integer >= input.seq or e.type like '%.failed')
  )
$$;
