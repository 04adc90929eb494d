-- A deleted budget's accounts would be out of date if it came back.
create or replace function runlore.close_accounts(p_events runlore.events[]) returns void
language plpgsql as $$
declare
  v_event record;
begin
  for v_event in
    select e.data->>'name' as name, s.app
    from unnest(p_events) e join runlore.streams s on s.id = e.stream_id
    where e.type in ('budget.defined', 'budget.deleted') order by s.app, e.seq
  loop
    perform runlore.lock_budgets(v_event.app);
    delete from runlore.budget_accounts
    where app = v_event.app and budget = v_event.name
      and terms is distinct from runlore.budget_terms(runlore.budget(v_event.app, v_event.name));
  end loop;
end $$;

-- An erased user starts anew, and a budget that was erased with them is no more.
create or replace function runlore.forget_accounts(p_app text, p_user text) returns void
language plpgsql as $$
declare
  v_erased text[] := array(
    select name from runlore.definitions
    where app = p_app and kind = 'budget' and runlore.budget(p_app, name) is null);
begin
  perform from runlore.definitions where app = p_app and kind = 'budget';
  if not found then return; end if;
  perform runlore.lock_budgets(p_app);
  delete from runlore.budget_accounts
  where app = p_app and (subject = runlore.user_key(p_app, p_user)::text or budget = any (v_erased));
end $$;

-- Deletes up to `p_count` accounts that no call will be charged to again: their period is over, or
-- their run or session is gone.
create or replace function runlore.prune_accounts(p_app text, p_count integer) returns integer
language plpgsql as $$
declare
  v_count integer;
  -- Found before the lock is taken, since every call under a budget waits for that.
  v_ids bigint[] := array(
    select a.id from runlore.definitions d
    cross join runlore.budget(d.app, d.name) budget
    join runlore.budget_accounts a on a.app = d.app and a.budget = d.name
    where d.app = p_app and d.kind = 'budget' and a.reserved_tokens = 0 and a.alert_stream is null
      and (a.period_start < runlore.period_start(budget.budget) or case budget.budget->>'per'
        when 'session' then not exists (
          select from runlore.streams where id = a.subject::uuid and not erased)
        when 'run' then not exists (select from runlore.events where id = a.subject::uuid)
      end)
    limit p_count);
begin
  if cardinality(v_ids) = 0 then return 0; end if;
  perform runlore.lock_budgets(p_app);
  delete from runlore.budget_accounts where id = any (v_ids) and reserved_tokens = 0;
  get diagnostics v_count = row_count;
  return v_count;
end $$;
