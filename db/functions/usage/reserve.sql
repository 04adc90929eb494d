-- Sets aside the most that each call can cost, under all of its budgets or none. The shape of a
-- request is `ReservationRequest` in packages/usage. Each verdict is one of: reserved; wait (it
-- would fit but for calls in flight); exceeded; unpriced.
create or replace function runlore.reserve(p_app text, p_requests jsonb) returns jsonb
language plpgsql set jit = off as $$
declare
  v_request jsonb;
  v_name text;
  v_budget jsonb;
  v_account runlore.budget_accounts;
  v_accounts bigint[];
  v_usd numeric;
  v_tokens bigint;
  v_verdict jsonb;
  v_verdicts jsonb[] := '{}';
begin
  perform runlore.settle_reservations(p_app);
  for v_request in select jsonb_array_elements(p_requests) loop
    v_usd := v_request->>'usd';
    v_tokens := v_request->>'tokens';
    v_accounts := '{}';
    v_verdict := '{"status": "reserved"}';
    -- A request whose reply was lost is sent again.
    perform from runlore.reservations where id = (v_request->>'id')::uuid;
    if found then
      v_verdicts := v_verdicts || v_verdict;
      continue;
    end if;

    for v_name in select jsonb_array_elements_text(v_request->'budgets') loop
      v_budget := runlore.budget(p_app, v_name);
      continue when v_budget is null;
      v_account := runlore.open_account(v_name, v_budget, v_request->'payer');
      v_accounts := v_accounts || v_account.id;

      if v_usd is null and v_budget ? 'limitUsd' then
        v_verdict := jsonb_build_object('status', 'unpriced', 'budget', v_name);
        exit;
      elsif v_account.spent_usd + v_usd > (v_budget->>'limitUsd')::numeric
        or v_account.spent_tokens + v_tokens > (v_budget->>'limitTokens')::numeric then
        v_verdict := jsonb_build_object('status', 'exceeded', 'budget', v_name);
        exit;
      elsif v_account.spent_usd + v_account.reserved_usd + v_usd
          > (v_budget->>'limitUsd')::numeric
        or v_account.spent_tokens + v_account.reserved_tokens + v_tokens
          > (v_budget->>'limitTokens')::numeric then
        v_verdict := jsonb_build_object('status', 'wait', 'budget', v_name);
      end if;
    end loop;

    if v_verdict->>'status' = 'reserved' then
      v_usd := coalesce(v_usd, 0);
      insert into runlore.reservations values (
        (v_request->>'id')::uuid, p_app, v_accounts, v_usd, v_tokens, v_request->'estimate',
        v_request->'holder', runlore.now()
      );
      update runlore.budget_accounts
      set reserved_usd = reserved_usd + v_usd, reserved_tokens = reserved_tokens + v_tokens
      where id = any (v_accounts);
    end if;
    v_verdicts := v_verdicts || v_verdict;
  end loop;
  return to_jsonb(v_verdicts);
end $$;
