create or replace function runlore.unlock_jobs(p_pools text[]) returns void language sql as $$
  select runlore_jobs.force_unlock_workers(p_pools)
$$;

-- Gives a job to each due row that has none that could run.
create or replace function runlore.restore_lost_jobs() returns void language plpgsql
set enable_nestloop = off set jit = off as $$
begin
  if not pg_try_advisory_xact_lock(hashtext('runlore.restore_lost_jobs')) then return; end if;

  delete from runlore_jobs._private_jobs j
  where case
    when locked_at is null then attempts >= max_attempts
    else locked_at < now() - interval '3 s'
      and locked_by not in (select unnest(pool_ids) from runlore.workers)
  end;

  perform runlore.add_jobs(array(
    select o from runlore.outbox o
    where status = 'pending' and run_at <= runlore.now()
      and not exists (
        select from runlore_jobs._private_jobs j
        where j.payload->>'eventId' = o.event_id::text and j.payload->>'handler' = o.handler
          and j.run_at <= statement_timestamp() + interval '1 s'
      )
  ));
end $$;
