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

create or replace function runlore.budget_terms(p_budget jsonb) returns bigint
language sql immutable as $$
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
  v_user text := case v_per when 'user' then p_payer else p_budget->'match' end->>'userId';
  v_owner uuid := p_payer->>'owner';
  v_root uuid := p_payer->>'rootRun';
  v_start timestamptz := runlore.period_start(p_budget);
  v_subject text := case
    when v_per = 'app' then ''
    when v_per = 'run' then v_root::text
    -- A call that comes in just after an erasure must not bring back a hash of the user's id.
    when v_per = 'session'
      or exists (select from runlore.streams where id = v_owner and user_name is null)
      then v_owner::text
    else runlore.user_key(v_app, v_user)::text
  end;
  v_account runlore.budget_accounts;
begin
  select * into v_account from runlore.budget_accounts
  where app = v_app and budget = p_name and terms = runlore.budget_terms(p_budget)
    and subject = v_subject and period_start = v_start;
  if found then return v_account; end if;

  insert into runlore.budget_accounts
    (app, budget, terms, subject, period_start, spent_usd, spent_tokens)
  select
    v_app, p_name, runlore.budget_terms(p_budget), v_subject, v_start,
    coalesce(sum(u.cost_usd), 0), coalesce(sum(u.input_tokens + u.output_tokens), 0)
  from runlore.usage_under(v_app, p_budget, v_start, v_user, v_owner, v_root) u
  returning * into v_account;
  return v_account;
end $$;

-- Brings a budget's accounts up to date for a reader. An app's own is opened even before any call.
create or replace function runlore.refresh_accounts(p_app text, p_name text) returns void
language plpgsql as $$
declare
  v_budget jsonb;
begin
  perform runlore.settle_reservations(p_app);
  v_budget := runlore.budget(p_app, p_name);
  if v_budget->>'per' = 'app' then
    perform runlore.open_account(p_name, v_budget, jsonb_build_object('app', p_app));
  end if;
end $$;
