create or replace function runlore.value_link(p_stream uuid, p_normalized text) returns bigint
language sql immutable as $$
  select runlore.term_id(p_stream, '=' || p_normalized)
$$;

-- Whether one of a statement's sources states it. An extracted note, which has a cause, is stated by
-- its first. The others have only lent it a word.
create or replace function runlore.is_said_in(p_data jsonb, p_cause uuid, p_source uuid) returns boolean
language sql immutable as $$
  select p_data->>'key' <> 'note' or p_cause is null or p_data->'sources'->>0 = p_source::text
$$;

-- Links each note to its value, to itself, and to every statement that the fold would let it touch.
create or replace function runlore.project_note_links(p_events runlore.events[]) returns void
language sql as $$
  insert into runlore.note_links (stream_id, event_id, link, is_value)
  select e.stream_id, e.id, runlore.value_link(e.stream_id, e.content->>'normalized'), true
  from unnest(p_events) new join runlore.readable_events e on e.id = new.id
  where new.type = 'memory.stated' and new.data->>'key' = 'note' and e.content->>'normalized' <> ''
  union all
  select e.stream_id, e.id, runlore.term_id(e.stream_id, named #>> '{}'), false
  from unnest(p_events) e, jsonb_path_query(
    jsonb_build_array(e.id, e.data->'supersedes', e.data->'ends', e.data->'after'),
    'lax $[*] ? (@.type() == "string")') named
  where e.type = 'memory.stated' and e.data->>'key' = 'note'
  union all
  select e.stream_id, (e.data->>'merged')::uuid, runlore.term_id(e.stream_id, e.data->>'kept'), false
  from unnest(p_events) e where e.type = 'memory.merged' and e.data->>'key' = 'note'
  union all
  select e.stream_id, heir.key::uuid, runlore.term_id(e.stream_id, heir.value), false
  from unnest(p_events) e, jsonb_each_text(e.data->'heirs') heir
  where e.type = 'erasure.requested'
    and exists (select from runlore.statements where event_id = heir.key::uuid and key = 'note')
  on conflict do nothing
$$;

-- These statements of notes, and all that their links lead to.
create or replace function runlore.linked_notes(p_statements uuid[]) returns uuid[]
language plpgsql stable
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off
as $$
declare
  v_all uuid[] := p_statements;
  v_new uuid[] := p_statements;
begin
  while cardinality(v_new) > 0 loop
    v_new := array(
      select other.event_id
      from (select distinct stream_id, link from runlore.note_links where event_id = any (v_new)) own
      join runlore.note_links other using (stream_id, link)
      except select unnest(v_all));
    v_all := v_all || v_new;
  end loop;
  return v_all;
end $$;
