-- Takes erased or withheld events out of the index and its queue.
create or replace function runlore.forget_items(p_events uuid[]) returns void language sql as $$
  delete from runlore.memory_uses u using runlore.memory_items i
  where i.event_id = any (p_events) and u.stream_id = i.stream_id and u.memory_id = i.event_id;
  delete from runlore.memory_items where event_id = any (p_events);
  delete from runlore.memory_items where document_id = any (p_events);
  delete from runlore.index_queue where event_id = any (p_events);
$$;

-- What memory's projections have copied from the content of these erased events.
create or replace function runlore.forget_copies(p_events uuid[]) returns void language sql as $$
  delete from runlore.documents where event_id = any (p_events);
  delete from runlore.note_links where event_id = any (p_events) and is_value;
$$;

-- What is known of these sessions, users and spaces as a whole.
create or replace function runlore.forget_in_memory(p_streams uuid[]) returns void
language sql as $$
  delete from runlore.open_stretches where session_id = any (p_streams);
  delete from runlore.memory_uses where stream_id = any (p_streams);
  delete from runlore.vector_spaces where stream_id = any (p_streams);
  delete from runlore.memory_users where stream_id = any (p_streams);
$$;
