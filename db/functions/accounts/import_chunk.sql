-- A file's chunks come before its event, and wait for that as an upload's do.
create or replace function runlore.import_chunk(p_app text, p_id uuid, p_place integer, p_bytes bytea)
returns void language plpgsql as $$
begin
  perform from runlore.events where id = p_id union all select from runlore.tombstones where target = p_id;
  if found then return; end if;
  perform runlore.begin_upload(p_id, p_app, null);
  perform runlore.add_chunk(p_id, p_place, p_bytes);
end $$;
