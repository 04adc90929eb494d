-- Claims the rows that a worker has jobs for. A row that is not pending and due is left alone,
-- which makes a doubled job harmless. A suspect row is claimed only if the claim says it may be.
create or replace function runlore.claim(p_worker uuid, p_claims jsonb)
returns setof runlore.outbox language plpgsql
set plan_cache_mode = force_generic_plan
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off
set enable_bitmapscan = off set jit = off
as $$
declare
  v_claim record;
  v_row runlore.outbox;
begin
  for v_claim in
    select * from jsonb_to_recordset(p_claims)
      as c ("eventId" uuid, handler text, "claimId" uuid, "maxCrashes" integer)
    order by "eventId", handler
  loop
    select * into v_row from runlore.outbox
    where event_id = v_claim."eventId" and handler = v_claim.handler
    for no key update;

    if v_row.status = 'running' and v_row.claim_id = v_claim."claimId" then
      return next v_row;
    elsif v_row.status = 'pending' and v_row.run_at <= runlore.now() + interval '2 ms' then
      if v_row.crashes <= v_claim."maxCrashes" then
        update runlore.outbox
        set status = 'running', fence = fence + 1, worker_id = p_worker,
          claim_id = v_claim."claimId"
        where event_id = v_row.event_id and handler = v_row.handler
        returning * into v_row;
      end if;
      return next v_row;
    end if;
  end loop;
end $$;
