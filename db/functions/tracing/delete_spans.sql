create or replace function runlore.delete_spans(p_events uuid[]) returns void language sql as $$
  delete from runlore.spans where root_id = any (p_events)
$$;
