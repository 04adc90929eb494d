-- What all versions of a message share. One that came without an id goes by that of its event, and
-- a later version has that as its caller's id. The hash is that of messageKey in packages/sessions.
create or replace function runlore.message_key(p_message runlore.messages) returns uuid
language sql stable as $$
  select coalesce(p_message.key, left(encode(
    sha256(convert_to(p_message.stream_id::text || p_message.event_id::text, 'UTF8')), 'hex'
  ), 32)::uuid)
$$;
