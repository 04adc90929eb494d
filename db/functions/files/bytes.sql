-- Stores the bytes that came with a commit, which has them as base64 by the id of their event.
create or replace function runlore.add_bytes(p_files jsonb) returns void language plpgsql as $$
declare
  v_chunk constant integer := 262144;
  v_id uuid;
  v_bytes bytea;
begin
  for v_id, v_bytes in select key::uuid, decode(value, 'base64') from jsonb_each_text(p_files) loop
    insert into runlore.file_chunks (event_id, place, bytes)
    select v_id, start / v_chunk, substr(v_bytes, start + 1, v_chunk)
    from generate_series(0, length(v_bytes) - 1, v_chunk) start;
  end loop;
end $$;

create or replace function runlore.delete_bytes(p_events uuid[]) returns void language sql as $$
  delete from runlore.file_chunks where event_id = any (p_events)
$$;
