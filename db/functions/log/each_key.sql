-- The keys of a query that concurrent callers share. Told that there is one, the planner plans that
-- query as it would by itself, and keeps the plan. Being strict keeps this from being inlined.
create or replace function runlore.each_key(p_keys json) returns table (key json, key_place integer)
language sql immutable strict rows 1 as $$
  select key, place::integer from json_array_elements(p_keys) with ordinality each (key, place)
$$;
