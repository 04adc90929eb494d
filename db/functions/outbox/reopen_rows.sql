-- Makes finished rows due again, with a clean record. Returns how many still had that status.
create or replace function runlore.reopen_rows(p_keys jsonb, p_status text) returns integer
language plpgsql as $$
declare
  v_rows runlore.outbox[];
begin
  with reopened as (
    update runlore.outbox o
    set status = 'pending', failures = 0, crashes = 0, run_at = runlore.now(), finished_at = null
    from jsonb_to_recordset(p_keys) as k ("eventId" uuid, handler text)
    where o.event_id = k."eventId" and o.handler = k.handler and o.status = p_status
    returning o
  )
  select coalesce(array_agg(o), '{}') into v_rows from reopened;
  perform runlore.add_jobs(v_rows);
  return cardinality(v_rows);
end $$;
