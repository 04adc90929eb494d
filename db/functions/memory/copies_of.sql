-- An event of a run names in `sources` the events whose text it copies: a result that is kept
-- whole, what read_result gave, or a summary of older steps. These are the copies of the targets,
-- which are events or runs, and the copies of those.
create or replace function runlore.copies_of(p_targets uuid[]) returns uuid[]
language sql stable as $$
  with recursive link as materialized (
    select e.id, source.id as source_id, source.run_id as source_run
    from runlore.events e
    cross join jsonb_array_elements_text(e.data->'sources') named (id)
    join runlore.events source on source.id = named.id::uuid
    where e.run_id is not null and e.stream_id = any (array(
      select distinct stream_id from runlore.events where id = any (p_targets) and run_id is not null
    ))
  ),
  copy as (
    select id from link where source_id = any (p_targets) or source_run = any (p_targets)
    union
    select link.id from copy join link on link.source_id = copy.id
  )
  select array(select id from copy except select unnest(p_targets))
$$;
