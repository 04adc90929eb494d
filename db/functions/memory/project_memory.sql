-- Every projection of a user's stream, or of a space's.
create or replace function runlore.project_memory(p_events runlore.events[], p_types text[])
returns void language plpgsql as $$
begin
  if 'erasure.requested' = any (p_types) then perform runlore.project_erasures(p_events); end if;
  if p_types && '{memory.stated, memory.summarized}' then
    insert into runlore.lineage (item_id, source_id, stream_id)
    select e.id, source::uuid, e.stream_id
    from unnest(p_events) e, jsonb_array_elements_text(e.data->'sources') source
    where e.type in ('memory.stated', 'memory.summarized');
  end if;
  if p_types && '{memory.stated, memory.extracted, memory.merged, erasure.requested}' then
    perform runlore.project_facts(p_events);
  end if;
  if p_types && '{memory.episode_requested, memory.summarized}' then
    perform runlore.project_episodes(p_events);
  end if;
  if p_types && '{memory.consolidation_requested, memory.faded, memory.consolidated}' then
    perform runlore.project_consolidations(p_events);
  end if;
  if 'document.stored' = any (p_types) then perform runlore.project_documents(p_events); end if;
  if p_types && '{message.recorded, run.started, run.steered, model.completed, memory.stated,
    memory.summarized, memory.index_requested, messages.dropped, passage.stored}' then
    perform runlore.queue_for_index(p_events);
  end if;
end $$;

create or replace function runlore.project_episodes(p_events runlore.events[]) returns void
language plpgsql as $$
begin
  insert into runlore.episode_messages (stream_id, message_id)
  select e.stream_id, message::uuid
  from unnest(p_events) e, jsonb_array_elements_text(e.data->'messageIds') message
  where e.type = 'memory.episode_requested'
  on conflict do nothing;

  insert into runlore.episodes (id, stream_id, session_id, first_turn, started_at, ended_at)
  select
    id, stream_id, (data->>'session')::uuid, (data->>'firstTurn')::integer,
    (data->>'startedAt')::timestamptz, (data->>'endedAt')::timestamptz
  from unnest(p_events) where type = 'memory.summarized';
end $$;

create or replace function runlore.project_consolidations(p_events runlore.events[]) returns void
language plpgsql as $$
begin
  insert into runlore.consolidations (id, stream_id)
  select id, stream_id from unnest(p_events) where type = 'memory.consolidation_requested';
  update runlore.consolidations c set report_id = e.id
  from unnest(p_events) e where e.type = 'memory.consolidated' and c.id = e.cause_id;

  insert into runlore.memory_marks (stream_id, memory_id, faded_at)
  select e.stream_id, faded::uuid, max(e.at)
  from unnest(p_events) e, jsonb_array_elements_text(e.data->'ids') faded
  where e.type = 'memory.faded' group by 1, 2
  on conflict (stream_id, memory_id) do update set faded_at = excluded.faded_at;

  insert into runlore.memory_marks (stream_id, memory_id, promoted)
  select distinct e.stream_id, promoted::uuid, true
  from unnest(p_events) e, jsonb_array_elements_text(e.data->'promoted') promoted
  where e.type = 'memory.consolidated'
  on conflict (stream_id, memory_id) do update set promoted = true;

  insert into runlore.memory_links (stream_id, from_id, to_id, similarity)
  select e.stream_id, side.from_id::uuid, side.to_id::uuid, (link->>'similarity')::real
  from unnest(p_events) e, jsonb_array_elements(e.data->'links') link,
    lateral (values (link->>'from', link->>'to'), (link->>'to', link->>'from'))
      side (from_id, to_id)
  where e.type = 'memory.consolidated' order by e.seq
  on conflict do nothing;
end $$;

create or replace function runlore.project_erasures(p_events runlore.events[]) returns void
language plpgsql as $$
begin
  insert into runlore.withheld (stream_id, message_id)
  select e.stream_id, message::uuid
  from unnest(p_events) e, jsonb_array_elements_text(e.data->'withheld') message
  where e.type = 'erasure.requested'
  on conflict do nothing;

  insert into runlore.heirs (stream_id, statement_id, heir_id)
  select e.stream_id, heir.key::uuid, heir.value::uuid
  from unnest(p_events) e, jsonb_each_text(e.data->'heirs') heir
  where e.type = 'erasure.requested'
  on conflict do nothing;
end $$;

-- The guards of memory's writes. The user's stream is locked.
create or replace function runlore.memory_refusal(p_guard jsonb, p_stream runlore.streams)
returns text language plpgsql as $$
begin
  if p_guard ? 'recallable' then
    perform from jsonb_array_elements_text(p_guard->'recallable') id
    where not runlore.may_recall(id::uuid);
    if found then return 'source_erased'; end if;
  end if;
  if p_guard ? 'unextracted' then
    perform from jsonb_array_elements_text(p_guard->'unextracted') id
    join runlore.extracted_messages x on x.stream_id = p_stream.id and x.message_id = id::uuid;
    if found then return 'stale'; end if;
  end if;
  return null;
end $$;
