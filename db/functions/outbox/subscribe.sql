-- Replaces the types of event that one handler of one app gets rows for.
create or replace function runlore.subscribe(p_app text, p_handler text, p_types text[])
returns void language sql as $$
  delete from runlore.subscriptions where scope = p_app and handler = p_handler;
  insert into runlore.subscriptions (scope, event_type, handler)
  select distinct p_app, unnest(p_types), p_handler;
$$;

-- Gives the fleet whatever the workers of a scope have left, and forgets their tasks.
create or replace function runlore.drop_scope(p_scope text) returns void language sql as $$
  update runlore.outbox set scope = null where scope = p_scope and status not in ('done', 'discarded');
  select runlore.drop_scratch_tasks(p_scope);
$$;
