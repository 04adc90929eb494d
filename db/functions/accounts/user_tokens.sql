create or replace function runlore.forget_tokens(p_app text, p_user text) returns void
language sql as $$
  delete from runlore.user_tokens where app = p_app and user_name = p_user
$$;

-- Returns how many it has deleted. It waits for no other caller.
create or replace function runlore.drop_expired_tokens(p_limit integer) returns integer
language sql as $$
  with dropped as (
    delete from runlore.user_tokens where hash = any (array(
      select hash from runlore.user_tokens where expires_at <= runlore.now()
      order by expires_at limit p_limit for update skip locked))
    returning 1
  )
  select count(*)::integer from dropped
$$;
