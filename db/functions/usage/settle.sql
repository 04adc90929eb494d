-- Replaces each finished call's reservation with what it used. A call whose worker has lost it is
-- first charged its whole reservation, as an estimate. Anyone may run this at any time.
create or replace function runlore.settle_reservations(p_app text) returns void
language plpgsql set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off as $$
declare
  v_call record;
begin
  perform runlore.lock_budgets(p_app);
  for v_call in
    -- One snapshot for both: a run's last commit records its usage as it gives up its row.
    select * from runlore.reservations r
    where app = p_app
      and not exists (select from runlore.usage where reservation_id = r.id)
      and case when holder is null then created_at < runlore.now() - interval '5 minutes'
      else not exists (
        select from runlore.outbox
        where event_id = (holder->>'eventId')::uuid and handler = holder->>'handler'
          and fence = (holder->>'fence')::integer and status = 'running'
      ) end
  loop
    perform runlore.commit(jsonb_build_array(jsonb_build_object(
      'stream', jsonb_build_object('app', p_app, 'ownRun', v_call.id),
      'scopes', array['own'],
      'events', jsonb_build_array(
        jsonb_build_object('id', v_call.id, 'type', 'usage.recorded', 'data', v_call.estimate))
    )));
  end loop;

  for v_call in
    select r.*, used.* from runlore.reservations r
    cross join lateral (
      select
        coalesce(sum(cost_usd), 0) as used_usd, sum(input_tokens + output_tokens) as used_tokens
      from runlore.usage where reservation_id = r.id
    ) used
    where r.app = p_app and used.used_tokens is not null
  loop
    perform runlore.release_reservation(v_call.id, v_call.used_usd, v_call.used_tokens::bigint);
  end loop;
  perform runlore.announce_alerts(p_app);
end $$;

-- The app's budgets are locked.
create or replace function runlore.release_reservation(p_id uuid, p_usd numeric, p_tokens bigint)
returns void language sql as $$
  with released as (delete from runlore.reservations where id = p_id returning *)
  update runlore.budget_accounts a
  set reserved_usd = a.reserved_usd - r.usd, reserved_tokens = a.reserved_tokens - r.tokens,
    spent_usd = a.spent_usd + p_usd, spent_tokens = a.spent_tokens + p_tokens,
    -- In the stream of whoever it is about, so that the event says who, until they are erased.
    alert_stream = case
      when a.subject <> '' and r.estimate ? 'owner'
        then jsonb_build_object('id', r.estimate->'owner')
      else jsonb_build_object('app', r.app)
    end
  from released r where a.id = any (r.accounts)
$$;

-- One budget.alert for each threshold that an account has crossed, once.
create or replace function runlore.announce_alerts(p_app text) returns void language plpgsql as $$
declare
  v_account runlore.budget_accounts;
  v_budget jsonb;
  v_crossed float8[];
  v_result jsonb;
begin
  for v_account in
    select * from runlore.budget_accounts where app = p_app and alert_stream is not null
  loop
    v_budget := runlore.budget(p_app, v_account.budget);
    v_crossed := array(
      select distinct threshold::float8
      from jsonb_path_query(v_budget, 'lax $.alertAt[*]') threshold
      where threshold::float8 <> all (v_account.alerted) and (
        v_account.spent_usd >= threshold::numeric * (v_budget->>'limitUsd')::numeric
        or v_account.spent_tokens >= threshold::numeric * (v_budget->>'limitTokens')::numeric)
      order by 1);

    if cardinality(v_crossed) > 0 then
      v_result := runlore.commit(jsonb_build_array(jsonb_build_object(
        'stream', v_account.alert_stream,
        'scopes', array['own'],
        'events', array(
          select jsonb_build_object(
            'id', runlore.new_id(), 'type', 'budget.alert', 'data', jsonb_build_object(
              'budget', v_account.budget, 'threshold', threshold,
              'run', case when v_budget->>'per' = 'run' then v_account.subject end,
              'periodStart', runlore.rfc3339(v_account.period_start),
              'spentUsd', v_account.spent_usd, 'spentTokens', v_account.spent_tokens,
              'limitUsd', v_budget->'limitUsd', 'limitTokens', v_budget->'limitTokens'
            ))
          from unnest(v_crossed) threshold)
      )))->0;
      -- The next settlement, or the workers' sweep, tries again.
      continue when v_result->>'status' = 'busy';
    end if;
    update runlore.budget_accounts set alerted = alerted || v_crossed, alert_stream = null
    where id = v_account.id;
  end loop;
end $$;
