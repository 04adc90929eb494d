-- A hash of an erased user's id would confirm a guess at it.
create or replace function runlore.forget_rates(p_app text, p_user text) returns void
language sql as $$
  delete from runlore.tool_rates where app = p_app and user_key = hashtextextended(p_user, 0)
$$;
