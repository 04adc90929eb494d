create or replace function runlore.project_documents(p_events runlore.events[]) returns void
language sql as $$
  insert into runlore.documents (stream_id, name, event_id, passages)
  select distinct on (1, 2) e.stream_id, e.content->>'id', e.id, (e.data->'passages')::integer
  from unnest(p_events) new join runlore.readable_events e on e.id = new.id
  where new.type = 'document.stored' and not e.erased
  order by 1, 2, e.seq desc
  on conflict (stream_id, name) do update set event_id = excluded.event_id, passages = excluded.passages
$$;

-- The passages that these versions of documents have made or kept.
create or replace function runlore.passages_of(p_versions uuid[]) returns setof uuid
language plpgsql stable set enable_seqscan = off as $$
declare
  v_version record;
begin
  for v_version in
    select id, data from runlore.events where id = any (p_versions) and type = 'document.stored'
  loop
    return query
      select id from runlore.events_caused_by(array[v_version.id]) where type = 'passage.stored'
      union all select jsonb_array_elements_text(v_version.data->'kept')::uuid;
  end loop;
end $$;

-- Gives the passages of a new version the vectors of those in the old that have the same heading
-- and text, and takes the old out of the index. That is erased by now, but not yet purged.
create or replace function runlore.hand_down_vectors(p_stream uuid, p_old uuid, p_new uuid)
returns void language plpgsql set search_path from current set enable_seqscan = off as $$
begin
  with passage as materialized (
    select i.ord, i.document_id, md5(json_build_array(c.content->>'heading', c.content->>'text')::text) as words
    from runlore.memory_items i join runlore.contents c on c.event_id = i.event_id
    where i.document_id in (p_old, p_new)
      and exists (select from runlore.vector_spaces where stream_id = p_stream)
  ),
  pair as (
    select min(ord) filter (where document_id = p_old) as old,
      unnest(array_agg(ord) filter (where document_id = p_new)) as new
    from passage group by words
  ),
  copied as (
    insert into runlore.vectors (space_id, ord, embedding)
    select v.space_id, pair.new, v.embedding
    from pair, runlore.vector_spaces space, runlore.vectors v
    where space.stream_id = p_stream and v.space_id = space.id and v.ord = pair.old
    returning *
  )
  insert into runlore.vector_sketches (space_id, ord, bits)
  select space_id, ord, binary_quantize(embedding::vector - centre)
  from copied join runlore.vector_spaces space on space.id = space_id where centre is not null;

  perform runlore.forget_items(array[p_old]);
end $$;

-- How many of an owner's items, or of one document's, are indexed and have no vector under this model.
create or replace function runlore.count_unembedded(p_stream uuid, p_model text, p_document uuid)
returns bigint language plpgsql stable set plan_cache_mode = force_custom_plan as $$
declare
  v_space runlore.vector_spaces;
begin
  select * into v_space from runlore.vector_spaces where stream_id = p_stream and model = p_model;
  -- Not an anti-join, which takes quadratic time while the statistics lag behind a large load.
  return (
    select count(*) from (
      select ord from runlore.memory_items
      where stream_id = p_stream and (p_document is null or document_id = p_document)
        and ord > coalesce(v_space.embedded_to, 0)
      except
      select ord from runlore.vectors where space_id = v_space.id and ord > v_space.embedded_to
    ) unembedded);
end $$;
