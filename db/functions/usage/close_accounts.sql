-- A deleted budget's accounts would be out of date if it came back, and an erased user starts anew.
--
-- Lock order: streams, then an app's budgets. Whoever holds the budgets waits for no stream.
create or replace function runlore.close_accounts(p_events runlore.events[]) returns void
language plpgsql as $$
declare
  v_event record;
begin
  for v_event in
    select e.id, e.type, e.data->>'name' as name, s.app, s.user_name
    from unnest(p_events) e join runlore.streams s on s.id = e.stream_id
    where (
      e.type in ('budget.defined', 'budget.deleted')
      or e.type = 'erasure.requested' and e.data->>'kind' = 'user'
    ) and exists (select from runlore.definitions where app = s.app and kind = 'budget')
    order by s.app, e.seq
  loop
    perform runlore.lock_budgets(v_event.app);
    if v_event.type = 'erasure.requested' then
      perform runlore.erase_from_budgets(v_event.app, v_event.user_name, v_event.id);
    else
      delete from runlore.budget_accounts
      where app = v_event.app and budget = v_event.name
        and terms is distinct from runlore.budget_terms(runlore.budget(v_event.app, v_event.name));
    end if;
  end loop;
end $$;

-- Every version of a budget that names the user goes with them, and without its text it is no more.
create or replace function runlore.erase_from_budgets(p_app text, p_user text, p_erasure uuid)
returns void language plpgsql as $$
declare
  v_versions uuid[] := array(
    select e.id from runlore.readable_events e
    where e.stream_id = (
      select stream_id from runlore.definitions where app = p_app and kind = 'budget' limit 1
    ) and case when e.type = 'budget.defined'
      then e.content->'definition'->'match'->>'userId' = p_user
    end);
begin
  insert into runlore.tombstones (target, erasure_id) select unnest(v_versions), p_erasure
  on conflict do nothing;
  delete from runlore.contents where event_id = any (v_versions);
  delete from runlore.budget_accounts
  where app = p_app and (
    subject = runlore.user_key(p_app, p_user)::text or budget = any (array(
      select name from runlore.definitions
      where app = p_app and kind = 'budget' and event_id = any (v_versions))));
end $$;
