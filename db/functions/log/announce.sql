-- Wakes whoever listens for these keys, which are separated by spaces. It carries no information:
-- the listener reads the tables, and also polls them.
--
-- A transaction that notifies holds a lock on the whole database until its WAL is flushed, so no two
-- of them can share a flush. Runlore's own processes are therefore told what to send once it has ended.
create or replace function runlore.announce(p_topic text, p_keys text) returns void
language plpgsql as $$
declare
  v_message constant text := p_topic || ' ' || p_keys;
  v_gathered constant text := current_setting('runlore.announced', true);
begin
  if v_gathered <> '' then
    -- runlore.commit_batch_quietly returns them.
    perform set_config('runlore.announced', v_gathered || v_message || e'\n', true);
  elsif current_setting('application_name') ~ '^runlore [0-9a-f]{12}\.' then
    raise info using errcode = 'RL001', message = v_message, detail = pg_current_xact_id();
  else
    -- A caller's transaction, in enqueue_run or signal_run.
    perform pg_notify('runlore', v_message);
  end if;
end $$;

create or replace function runlore.announce_ids(p_topic text, p_ids uuid[]) returns void
language plpgsql as $$
begin
  -- A notification holds at most 8,000 bytes.
  for v_from in 1 .. coalesce(cardinality(p_ids), 0) by 200 loop
    perform runlore.announce(p_topic, array_to_string(p_ids[v_from : v_from + 199], ' '));
  end loop;
end $$;
