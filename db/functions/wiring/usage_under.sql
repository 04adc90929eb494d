-- The calls that count against one account of a budget. Usage knows nothing of runs, and a budget
-- may be for a tree of them, an agent that one has had, or its metadata.
create or replace function runlore.usage_under(
  p_app text,
  p_budget jsonb,
  p_since timestamptz,
  p_user text,
  p_session uuid,
  p_root uuid
) returns setof runlore.usage language sql stable as $$
  select * from runlore.usage u
  where u.app = p_app and u.at >= p_since
    and (p_user is null or u.owner_id in (
      select id from runlore.streams where app = p_app and user_name = p_user))
    and (p_budget->>'per' <> 'session' or u.owner_id = p_session)
    and (p_budget->>'per' <> 'run'
      or (u.stream_id, u.run_id) in (select stream_id, id from runlore.tree_of(p_root)))
    and (p_budget->'match'->'agent' is null or p_budget->'match'->>'agent' = u.agent or exists (
      select from runlore.runs r, runlore.agents_of(r.ancestors || r.id) had
      where r.id = u.run_id and had.agent = p_budget->'match'->>'agent'
        and had.event_id <> u.event_id))
    and not exists (
      select from jsonb_each_text(p_budget->'match'->'metadata') wanted
      where wanted.value is distinct from (
        select metadata->>wanted.key from runlore.runs where id = u.run_id))
$$;
