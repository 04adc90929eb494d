-- Whether someone else has recorded a message under one of these keys since the writer looked.
create or replace function runlore.messages_changed(p_stream uuid, p_seen jsonb) returns boolean
language plpgsql as $$
begin
  return (p_seen->>'count')::integer <> (
    select count(*) from runlore.messages
    where stream_id = p_stream and key is not null
      and key = any (array(select jsonb_array_elements_text(p_seen->'keys'))::uuid[])
  );
end $$;
