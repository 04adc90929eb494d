-- A hash of an erased user's id would confirm a guess at it.
create or replace function runlore.forget_rates(p_events runlore.events[]) returns void
language sql as $$
  delete from runlore.tool_rates rate
  using unnest(p_events) e join runlore.streams s on s.id = e.stream_id
  where e.type = 'erasure.requested' and e.data->>'kind' = 'user'
    and rate.app = s.app and rate.user_key = hashtextextended(s.user_name, 0)
$$;
