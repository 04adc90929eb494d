create or replace function runlore.import_definition(p_hash text, p_definition json) returns void
language sql as $$
  insert into runlore.agent_definitions (hash, scope, definition) values (p_hash, '', p_definition)
  on conflict do nothing
$$;
