create or replace function runlore.all_readable(p_event_ids jsonb) returns boolean
language plpgsql as $$
begin
  return not exists (
    select from jsonb_array_elements_text(p_event_ids) wanted (id)
    join runlore.readable_events e on e.id = wanted.id::uuid
    where e.erased
  );
end $$;
