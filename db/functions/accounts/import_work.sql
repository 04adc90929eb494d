create or replace function runlore.import_work(p_app text, p_rows jsonb) returns integer
language sql as $$
  -- A run may have been failed at an earlier export, and retried before this one.
  select runlore.import_rows(p_app, p_rows, array(
    select id from jsonb_to_recordset(p_rows) as w ("eventId" uuid)
    join runlore.runs on id = w."eventId" and finished_at is null))
$$;
