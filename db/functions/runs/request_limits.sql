-- The config's limits, for callers that come through SQL.

create or replace function runlore.check_json_values(p_app text, p_request jsonb) returns void
language plpgsql as $$
declare
  v_limit bigint := (select json_values from runlore.limits where scope = runlore.scope_of(p_app));
begin
  -- A value takes at least two characters with its comma, so most requests need no count.
  if v_limit is null or octet_length(p_request::text) < 2 * v_limit then return; end if;
  perform runlore.require(
    count(*) <= v_limit, 'body',
    format('has more than the limit of %s JSON values (limits.jsonValues)', v_limit))
  from jsonb_path_query(p_request, 'strict $.**');
end $$;

-- As in the API, a long queue is counted only now and then: counting it for each of a transaction's
-- 100,000 runs would take hours. The connection keeps the last count, plus what it has added since.
create or replace function runlore.check_queue(p_app text) returns void language plpgsql as $$
declare
  v_limit bigint := (select queued_runs from runlore.limits where scope = runlore.scope_of(p_app));
  v_setting text := 'runlore.queued_' || md5(p_app);
  v_gauge float8[] := nullif(current_setting(v_setting, true), '');
  v_now float8 := extract(epoch from clock_timestamp());
begin
  if v_limit is null then return; end if;
  if v_gauge is null or v_gauge[1] < 100 or v_gauge[1] >= v_limit or v_now - v_gauge[2] > 2 then
    select array[count(*), v_now] into v_gauge
    from runlore.runs where app = p_app and status = 'queued';
  else
    v_gauge[1] := v_gauge[1] + 1;
  end if;
  if v_gauge[1] > v_limit then
    raise configuration_limit_exceeded using message = format(
      'queue_full: this app already has %s queued runs. Try again later.', v_limit);
  end if;
  perform set_config(v_setting, v_gauge::text, false);
end $$;
