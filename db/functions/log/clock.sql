-- The only source of time, which tests replace. Whole milliseconds survive a trip through
-- JavaScript unchanged.
create or replace function runlore.now() returns timestamptz language sql stable as $$
  select date_trunc('milliseconds', statement_timestamp())
$$;

create or replace function runlore.rfc3339(p_time timestamptz) returns text language sql stable as $$
  select to_char(p_time at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
$$;

-- A UUIDv7, which Postgres itself has only from version 18. The fraction of the millisecond follows
-- the version digit, so ids made one after another are in order.
create or replace function runlore.new_id() returns uuid language sql volatile as $$
  select (
    lpad(to_hex(micros / 1000), 12, '0') || '7' || lpad(to_hex(micros % 1000 * 4), 3, '0')
      || right(replace(gen_random_uuid()::text, '-', ''), 16)
  )::uuid
  from (select (extract(epoch from clock_timestamp()) * 1000000)::bigint as micros) clock
$$;
