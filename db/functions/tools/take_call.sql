-- Counts a call against a sliding window. Returns 0, or the seconds until one would be allowed.
create or replace function runlore.take_call(
  p_app text,
  p_tool text,
  p_user text,
  p_calls integer,
  p_seconds float8
) returns float8 language plpgsql as $$
declare
  v_window constant interval := p_seconds * interval '1 s';
  v_user constant bigint := coalesce(hashtextextended(p_user, 0), 0);
  v_calls timestamptz[];
begin
  insert into runlore.tool_rates as rate values (p_app, p_tool, v_user, '{}', runlore.now())
  on conflict (app, tool, user_key) do update set expires_at = rate.expires_at
  returning array(select at from unnest(calls) at where at > runlore.now() - v_window order by 1)
  into v_calls;

  if cardinality(v_calls) >= p_calls then
    return extract(
      epoch from v_calls[cardinality(v_calls) - p_calls + 1] + v_window - runlore.now());
  end if;
  update runlore.tool_rates
  set calls = v_calls || runlore.now(), expires_at = runlore.now() + v_window
  where app = p_app and tool = p_tool and user_key = v_user;

  -- A call adds at most one row and removes more, so the windows of past users do not pile up.
  delete from runlore.tool_rates where ctid = any (array(
    select ctid from runlore.tool_rates where expires_at < runlore.now()
    order by expires_at limit 4 for update skip locked));
  return 0;
end $$;
