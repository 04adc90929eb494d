-- 0 under 7 days old, 1 from 7 to 90 days, 2 over 90.
create or replace function runlore.tier_of(p_at timestamptz) returns integer
language sql stable as $$
  select (runlore.now() - p_at >= interval '7 days')::integer
    + (runlore.now() - p_at > interval '90 days')::integer
$$;

-- What a consolidation should change. It writes nothing.
create or replace function runlore.review_memory(p_stream uuid, p_model text) returns json
language sql stable set jit = off as $$
  with item as materialized (
    select distinct on (memory_id)
      memory_id, kind, key, importance, uses, weight, dormant, runlore.tier_of(last_said_at) as tier
    from runlore.recallable_items
    where stream_id = p_stream and (kind <> 'fact' or status = 'active')
  )
  select json_build_object(
    'tiers', (
      select json_build_object(
        'recent', count(*) filter (where tier = 0),
        'middle', count(*) filter (where tier = 1),
        'old', count(*) filter (where tier = 2)
      ) from item
    ),
    'promoted', array(
      select memory_id from item where uses >= 5 and importance in ('low', 'medium') order by 1
    ),
    -- At 0.3, an unused item lasts 120 days, or 40 if its importance is low. A constraint never
    -- fades: an allergy does not end because nobody mentions it.
    'faded', array(
      select memory_id from item
      where weight < 0.3 and tier > 0 and not dormant and importance <> 'core'
        and coalesce(key, '') not like 'constraint:%'
      order by kind <> 'fact', memory_id
    ),
    'links', (select coalesce(json_agg(link), '[]') from runlore.find_links(p_stream, p_model) link)
  )
$$;

-- New links from the user's latest items to similar ones in other tiers: by vectors where there are
-- any, and otherwise by shared terms.
create or replace function runlore.find_links(p_stream uuid, p_model text)
returns table ("from" uuid, "to" uuid, similarity float8) language plpgsql stable
set enable_seqscan = off set jit = off
set search_path from current
as $$
declare
  v_space bigint :=
    (select id from runlore.vector_spaces where stream_id = p_stream and model = p_model);
  v_item record;
  v_vector halfvec;
  v_ords integer[];
  v_done uuid[] := '{}';
begin
  for v_item in
    select * from runlore.recallable_items
    where stream_id = p_stream and event_id = memory_id order by at desc limit 100
  loop
    v_vector :=
      (select embedding from runlore.vectors where space_id = v_space and ord = v_item.ord);
    if v_vector is not null then
      v_ords := array(select ord from runlore.match_vector(v_space, v_vector, '{}', 30));
    else
      v_ords := array(
        select p.ord from unnest(v_item.terms[1:100]) wanted (term)
        cross join lateral (
          select ord from runlore.postings where term = wanted.term order by ord limit 200
        ) p
        group by p.ord order by count(*) desc limit 30);
    end if;

    return query
      select v_item.event_id, other.event_id, round(measured.similarity::numeric, 3)::float8
      from runlore.recallable_items other
      cross join lateral (
        select case when v_vector is null then runlore.overlap(v_item.terms, other.terms) else (
          select -(embedding <#> v_vector) from runlore.vectors
          where space_id = v_space and ord = other.ord
        ) end as similarity
      ) measured
      where other.stream_id = p_stream and other.ord = any (v_ords)
        and other.event_id = other.memory_id
        and measured.similarity > 0.7 and other.event_id <> all (v_done)
        and runlore.tier_of(other.at) <> runlore.tier_of(v_item.at)
        and not exists (
          select from runlore.memory_links
          where stream_id = p_stream and from_id = v_item.event_id and to_id = other.event_id
        )
      order by measured.similarity desc
      -- Three links an item are enough to follow.
      limit greatest(0, 3 - (
        select count(*) from runlore.memory_links
        where stream_id = p_stream and from_id = v_item.event_id
      ));
    v_done := v_done || v_item.event_id;
  end loop;
end $$;
