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
