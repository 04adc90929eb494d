create or replace function runlore.last_error(p_event_id uuid, p_handler text) returns text
language sql stable as $$
  select error from runlore.outbox_failures
  where event_id = p_event_id and handler = p_handler order by fence desc limit 1
$$;

-- Equal for errors that differ only in their ids and long numbers. It is a hash because it goes
-- into audit events, which hold no text, and short so that it confirms no guess at one.
create or replace function runlore.cause_of(p_error text) returns text language sql immutable as $$
  select to_hex(hashtext(regexp_replace(coalesce(p_error, ''), '[\w-]*\d[\w-]{3,}', '', 'g')) & 16777215)
$$;
