create or replace function runlore.surviving_statement(p_fact uuid, p_erased uuid[]) returns uuid
language sql stable as $$
  select e.id from runlore.statements s join runlore.readable_events e on e.id = s.event_id
  where s.fact_id = p_fact and not e.erased and e.data->>'op' = 'assert' and e.id <> all (p_erased)
  order by e.seq limit 1
$$;

-- Once a statement's text is gone, nothing shows which fact it was about. This keeps its id
-- pointing there: at a statement that survives, or else at the one for the invalidated fact.
create or replace function runlore.heirs_of(p_statements runlore.statements[]) returns jsonb
language sql stable as $$
  select coalesce(jsonb_object_agg(event_id, heir) filter (where heir <> event_id), '{}')
  from (
    select event_id, coalesce(
      runlore.surviving_statement(fact_id, array(select event_id from unnest(p_statements))),
      fact_id
    ) as heir
    from unnest(p_statements)
  ) statements
$$;
