-- An upload or an import writes a file's chunks one statement at a time, so that nothing waits for
-- its sender. The event comes last, and until then no read finds them.

create or replace function runlore.begin_upload(p_id uuid, p_app text, p_user text) returns void
language sql as $$
  insert into runlore.uploads (id, app, user_key, touched_at)
  values (p_id, p_app, runlore.user_key(p_app, p_user), runlore.now())
  on conflict do nothing
$$;

-- False if the upload has been ended, as by the erasure of its user.
create or replace function runlore.add_chunk(p_id uuid, p_place integer, p_bytes bytea)
returns boolean language plpgsql as $$
begin
  update runlore.uploads set touched_at = runlore.now() where id = p_id;
  if not found then return false; end if;
  insert into runlore.file_chunks (event_id, place, bytes) values (p_id, p_place, p_bytes)
  on conflict do nothing;
  return true;
end $$;

-- Whether all of it is here. The lock makes end_uploads wait, and so see the event that follows.
create or replace function runlore.is_uploaded(p_id uuid, p_bytes bigint) returns boolean
language plpgsql as $$
begin
  perform from runlore.uploads where id = p_id for key share;
  return found and p_bytes = (
    select coalesce(sum(length(bytes)), 0) from runlore.file_chunks where event_id = p_id);
end $$;

-- However they have ended. The chunks stay only of those that have become files.
create or replace function runlore.end_uploads(p_ids uuid[]) returns void language plpgsql as $$
declare
  v_ended uuid[];
begin
  with ended as (delete from runlore.uploads where id = any (p_ids) returning id)
  select array_agg(id) into v_ended from ended;
  perform runlore.delete_bytes(array(
    select ended from unnest(v_ended) ended
    where not exists (select from runlore.readable_events where id = ended and not erased)));
end $$;

create or replace function runlore.end_uploads_of(p_app text, p_user text) returns void
language sql as $$
  select runlore.end_uploads(array(
    select id from runlore.uploads where app = p_app and user_key = runlore.user_key(p_app, p_user)))
$$;

-- What a process that was killed has left.
create or replace function runlore.end_abandoned_uploads() returns void language sql as $$
  select runlore.end_uploads(array(
    select id from runlore.uploads where touched_at < runlore.now() - interval '10 minutes' limit 10))
$$;
