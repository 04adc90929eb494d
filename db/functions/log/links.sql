-- The two ways back from an event to those that depend on it. Each repeats its index's expression.

-- The events that name any of these among their `sources` or their recalled `items`.
create or replace function runlore.events_naming(p_ids uuid[]) returns setof runlore.events
language plpgsql stable
set enable_bitmapscan = on set enable_seqscan = off set plan_cache_mode = force_generic_plan
as $$
begin
  -- The cost of one scan of a GIN index grows with the square of its keys.
  for v_from in 1 .. cardinality(p_ids) by 100 loop
    return query
      select * from runlore.events
      where data ?| '{sources, items}'
        and coalesce(data->'sources', jsonb_path_query_array(data, '$.items[*].id'))
          ?| p_ids[v_from : v_from + 99]::text[];
  end loop;
end $$;

-- Whether any of them that can still be read names this one.
create or replace function runlore.is_named_by_any(p_id uuid) returns boolean language plpgsql stable
set enable_bitmapscan = on set enable_seqscan = off set plan_cache_mode = force_generic_plan
as $$
begin
  return exists (
    select from runlore.readable_events
    where data ?| '{sources, items}' and not erased
      and coalesce(data->'sources', jsonb_path_query_array(data, '$.items[*].id')) ? p_id::text);
end $$;

-- The events that these have caused. A run's own events, whose cause is just the run, are left out.
create or replace function runlore.events_caused_by(p_ids uuid[]) returns setof runlore.events
language plpgsql stable set enable_seqscan = off as $$
begin
  return query
    select * from runlore.events
    where cause_id is not null and cause_id is distinct from run_id
      and coalesce((data->>'parentCallId')::uuid, cause_id) = any (p_ids);
end $$;
