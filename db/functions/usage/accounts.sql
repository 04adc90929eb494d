-- One lock covers all of an app's budgets, so a call under several of them cannot deadlock.
create or replace function runlore.lock_budgets(p_app text) returns void language sql as $$
  select pg_advisory_xact_lock(hashtext('runlore.budgets'), hashtext(p_app))
$$;

-- Null if there is no such budget.
create or replace function runlore.budget(p_app text, p_name text) returns jsonb
language sql stable as $$
  select (e.content->'definition')::jsonb
  from runlore.definitions d join runlore.readable_events e on e.id = d.event_id
  where d.app = p_app and d.kind = 'budget' and d.name = p_name and not d.deleted
$$;

create or replace function runlore.budget_terms(p_budget jsonb) returns bigint language sql immutable as $$
  select hashtextextended((p_budget - 'limitUsd' - 'limitTokens' - 'alertAt')::text, 0)
$$;

create or replace function runlore.period_start(p_budget jsonb) returns timestamptz
language sql stable as $$
  select case p_budget->>'period'
    when 'total' then '-infinity' else date_trunc(p_budget->>'period', runlore.now(), 'UTC')
  end
$$;

-- The account that a call is charged to. The shape of `p_payer` is `Payer` in packages/usage. A new
-- one starts with what its subject has used in the period, also before the budget was defined.
create or replace function runlore.open_account(p_name text, p_budget jsonb, p_payer jsonb)
returns runlore.budget_accounts language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  v_app text := p_payer->>'app';
  v_per text := p_budget->>'per';
  v_user text := case when v_per = 'user' then p_payer->>'userId' else p_budget->'match'->>'userId' end;
  v_start timestamptz := runlore.period_start(p_budget);
  v_subject text := case v_per
    when 'app' then ''
    when 'user' then runlore.user_key(v_app, v_user)::text
    when 'session' then p_payer->>'owner'
    else p_payer->>'rootRun'
  end;
  v_account runlore.budget_accounts;
begin
  select * into v_account from runlore.budget_accounts
  where app = v_app and budget = p_name and terms = runlore.budget_terms(p_budget)
    and subject = v_subject and period_start = v_start;
  if found then return v_account; end if;

  insert into runlore.budget_accounts (app, budget, terms, subject, period_start, spent_usd, spent_tokens)
  select
    v_app, p_name, runlore.budget_terms(p_budget), v_subject, v_start,
    coalesce(sum(u.cost_usd), 0), coalesce(sum(u.input_tokens + u.output_tokens), 0)
  from runlore.usage u
  where u.app = v_app and u.at >= v_start
    and (v_user is null or u.owner_id in (
      select id from runlore.streams where app = v_app and user_name = v_user))
    and (v_per <> 'session' or u.owner_id = (p_payer->>'owner')::uuid)
    and (v_per <> 'run' or u.stream_id = (select stream_id from runlore.runs where id = (p_payer->>'rootRun')::uuid)
      and u.run_id in (
        select id from runlore.runs r
        where r.stream_id = u.stream_id and coalesce(r.ancestors[1], r.id) = (p_payer->>'rootRun')::uuid))
    and (p_budget->'match'->'agent' is null or p_budget->'match'->>'agent' in (
      select u.agent
      union all
      select above.agent from runlore.runs r join runlore.runs above on above.id = any (r.ancestors)
      where r.id = u.run_id))
    and not exists (
      select from jsonb_each_text(p_budget->'match'->'metadata') wanted
      where wanted.value is distinct from (select metadata->>wanted.key from runlore.runs where id = u.run_id))
  returning * into v_account;
  return v_account;
end $$;

-- A deleted budget's accounts would be out of date if it came back, and an erased user starts anew.
create or replace function runlore.close_accounts(p_events runlore.events[]) returns void
language sql as $$
  delete from runlore.budget_accounts a
  using unnest(p_events) e join runlore.streams s on s.id = e.stream_id
  where a.app = s.app and case e.type
    when 'budget.deleted' then a.budget = e.data->>'name'
    when 'budget.defined' then a.budget = e.data->>'name'
      and a.terms <> runlore.budget_terms(runlore.budget(a.app, a.budget))
    when 'erasure.requested' then e.data->>'kind' = 'user'
      and a.subject = runlore.user_key(s.app, s.user_name)::text
  end
$$;
