-- The channels of a search each return item numbers. packages/memory ranks what they find.

-- Whether an item is among those that a search asks for. The shape is `Scope` in packages/memory.
create or replace function runlore.in_scope(p_item runlore.memory_items, p_scope jsonb)
returns boolean language sql stable as $$
  -- A note leads to its message.
  select (p_scope->'kinds' ? p_item.kind or p_item.kind = 'fact' and p_scope->'kinds' ? 'message')
    and p_item.at <= coalesce((p_scope->>'asOf')::timestamptz, 'infinity')
$$;

-- The items that have all of the scope's `labels`, or null if it names none. A label is a term that no
-- text has, and stands for a value in a document's metadata.
create or replace function runlore.labelled_items(p_stream uuid, p_scope jsonb) returns integer[]
language plpgsql stable set enable_seqscan = off set enable_bitmapscan = off set jit = off as $$
declare
  v_label text;
  v_term bigint;
  v_ords integer[];
begin
  for v_label in select jsonb_array_elements_text(p_scope->'labels') loop
    v_term := runlore.term_id(p_stream, v_label);
    v_ords := case
      when v_ords is null then array(select ord from runlore.postings where term = v_term)
      else array(select ord from runlore.postings where term = v_term and ord = any (v_ords))
    end;
  end loop;
  return v_ords;
end $$;

-- BM25 over a bounded number of postings. Rare terms, which decide a ranking, are read whole. Of a
-- common one only the latest are read, and its frequency is judged from how far back they reach.
create or replace function runlore.match_terms(
  p_stream uuid,
  p_terms text[],
  p_scope jsonb,
  p_limit integer,
  out ords integer[],
  out frequencies float8[]
) language plpgsql stable
set plan_cache_mode = force_generic_plan
set enable_seqscan = off set enable_bitmapscan = off set enable_mergejoin = off set jit = off
as $$
declare
  v_cap constant integer := greatest(24000 / greatest(cardinality(p_terms), 1), 500);
  v_among constant integer[] := runlore.labelled_items(p_stream, p_scope);
  v_user runlore.memory_users;
  v_length_cost float8;
begin
  select * into v_user from runlore.memory_users where stream_id = p_stream;
  v_length_cost := 0.6 * v_user.items / greatest(v_user.total_length, 1);
  with term as materialized (
    select wanted.place, id, frequency,
      ln(1 + (greatest(v_user.items - frequency, 0) + 0.5) / (frequency + 0.5)) as idf
    from unnest(p_terms) with ordinality wanted (term, place), runlore.term_id(p_stream, wanted.term) id
    cross join lateral (
      select case
        when count(*) < v_cap then count(*)
        else v_cap::float8 * v_user.last_ord / (v_user.last_ord - min(ord) + 1)
      end as frequency
      from (select ord from runlore.postings where term = id order by ord desc limit v_cap) latest
    ) counted
  ),
  scored as (
    select ord, sum(idf * count / (count + 0.6::float8 + v_length_cost * length)) as score
    from term t cross join lateral (
      (
        select ord, count, length from runlore.postings
        where term = t.id and v_among is null order by ord desc limit v_cap
      )
      union all
      -- Few are looked up, and many are better picked out of the term's own.
      select ord, count, length from runlore.postings
      where term = t.id and ord = any (v_among) and cardinality(v_among) <= v_cap
      union all
      (
        select ord, count, length from runlore.postings
        where term = t.id and ord + 0 in (select unnest(v_among)) is true and cardinality(v_among) > v_cap
        order by ord desc limit v_cap
      )
    ) posting
    group by ord order by score desc, ord desc
    -- With a limit, only the best are sorted.
    limit case when not p_scope ? 'narrow' then p_limit end
  )
  select
    array(
      select ord from scored
      where not p_scope ? 'narrow' or (
        select runlore.in_scope(i, p_scope) from runlore.memory_items i
        where i.stream_id = p_stream and i.ord = scored.ord
      )
      limit p_limit
    ),
    array(select frequency from term order by place)
  into ords, frequencies;
end $$;

-- Those of the terms that name an author, going by the latest items that have them.
create or replace function runlore.naming_terms(p_stream uuid, p_terms text[]) returns text[]
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set jit = off
as $$
begin
  return array(
    select wanted.term from unnest(p_terms) wanted (term)
    where exists (
      select from (
        select ord, term from runlore.postings
        where term = runlore.term_id(p_stream, wanted.term) order by ord desc limit 10
      ) p
      where (
        select p.term = any (i.author_terms) from runlore.memory_items i
        where i.stream_id = p_stream and i.ord = p.ord
      )
    )
  );
end $$;

-- The sketches nearest to these bits, among `p_among` if that is given.
create or replace function runlore.nearest_sketches(
  p_space runlore.vector_spaces,
  p_bits varbit,
  p_among integer[]
) returns integer[] language plpgsql stable
set search_path from current
as $$
declare
  v_count constant integer := 1600;
  v_near float8;
  v_ords integer[];
begin
  -- Sorting costs more than reading, and a large space usually has enough that are near.
  if p_among is null and p_space.embedded_to > 10 * v_count then
    -- Unrelated sketches differ in half of their bits. By the normal distribution, this many
    -- deviations nearer leaves over twice the count.
    v_near := p_space.dimensions / 2 - sqrt(p_space.dimensions) / 2
      * (sqrt(2 * ln(p_space.embedded_to / (2.0 * v_count))) - 1);
    v_ords := array(
      select ord from runlore.vector_sketches
      where space_id = p_space.id and bits <~> p_bits < v_near
      order by bits <~> p_bits limit v_count
    );
    if cardinality(v_ords) = v_count then return v_ords; end if;
  end if;
  return array(
    select ord from runlore.vector_sketches
    where space_id = p_space.id and (p_among is null or ord in (select unnest(p_among)))
    order by bits <~> p_bits limit v_count
  );
end $$;

-- A process that keeps a space's sketches gives the nearest in the scope's `sketched`. These are the
-- first of them that the search asks for, and those that are newer. Null if too few are left.
create or replace function runlore.sketched_items(p_space runlore.vector_spaces, p_scope jsonb)
returns integer[] language plpgsql stable as $$
declare
  v_count constant integer := 1600 + (p_scope->'sketched'->>'gone')::integer;
  v_near constant integer[] := p_scope->'sketched'->>'ords';
  v_newer constant integer[] := array(
    select ord from runlore.vectors
    where space_id = p_space.id and ord > (p_scope->'sketched'->>'upTo')::integer);
  v_wanted integer[] := v_newer || v_near;
  v_label text;
begin
  if p_scope ? 'narrow' then
    v_wanted := array(
      select ord from unnest(v_wanted) near (ord)
      where (
        select runlore.in_scope(i, p_scope) from runlore.memory_items i
        where i.stream_id = p_space.stream_id and i.ord = near.ord)
      limit v_count + cardinality(v_newer));
  end if;
  for v_label in select jsonb_array_elements_text(p_scope->'labels') loop
    v_wanted := array(
      select ord from unnest(v_wanted) near (ord)
      where ord + 0 in (
        select ord from runlore.postings
        where term = runlore.term_id(p_space.stream_id, v_label) and ord = any (v_wanted)) is true);
  end loop;
  v_wanted := v_wanted[1:v_count + cardinality(v_newer)];
  return case when cardinality(v_wanted) >= v_count + cardinality(v_newer) then v_wanted end;
end $$;

-- Exact in a small space. In a large one, sketches pick candidates and the vectors re-rank them.
create or replace function runlore.match_vector(
  p_space bigint,
  p_query halfvec,
  p_scope jsonb,
  p_limit integer
) returns table (ord integer, similarity float8) language plpgsql stable
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off
set search_path from current
as $$
#variable_conflict use_column
declare
  v_space runlore.vector_spaces;
  v_ords integer[];
begin
  select * into v_space from runlore.vector_spaces where id = p_space;
  if p_scope ? 'sketched' then v_ords := runlore.sketched_items(v_space, p_scope); end if;
  if v_ords is null then
    if p_scope ? 'narrow' then
      v_ords := array(
        select i.ord from runlore.memory_items i
        where i.stream_id = v_space.stream_id and runlore.in_scope(i, p_scope)
      );
    else
      v_ords := runlore.labelled_items(v_space.stream_id, p_scope);
    end if;
    if v_space.centre is not null and coalesce(cardinality(v_ords) > 2000, true) then
      v_ords := runlore.nearest_sketches(
        v_space, binary_quantize(p_query::vector - v_space.centre), v_ords
      );
    end if;
  end if;

  -- Vectors have length 1, so the inner product is the cosine, at a third of the cost.
  if v_ords is null then
    return query
      select ord, -(embedding <#> p_query) from runlore.vectors
      where space_id = p_space order by 2 desc limit p_limit;
  else
    return query
      select ord, -(embedding <#> p_query) from runlore.vectors
      where space_id = p_space and ord = any (v_ords) order by 2 desc limit p_limit;
  end if;
end $$;

-- Everything that ranking needs to know of the items that were found, and of those that they lead
-- to: the turns around `p_leads`, the facts taken from them, the messages of notes, and what is linked to them.
create or replace function runlore.describe_candidates(
  p_stream uuid,
  p_search jsonb,
  p_found integer[],
  p_leads integer[],
  p_space bigint,
  p_query halfvec
) returns json language plpgsql stable
set plan_cache_mode = force_generic_plan
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off
set enable_bitmapscan = off set jit = off
set search_path from current
as $$
declare
  v_terms bigint[] := array(
    select runlore.term_id(p_stream, term) from jsonb_array_elements_text(p_search->'terms') term);
  v_as_of timestamptz := p_search->>'asOf';
  v_kinds text[] := array(select jsonb_array_elements_text(p_search->'kinds'));
  v_shown_session uuid := p_search->'shown'->>'sessionId';
  v_leads runlore.memory_items[] := array(
    select i from runlore.memory_items i where stream_id = p_stream and ord = any (p_leads));
  v_ids uuid[];
begin
  v_ids := array(
    select event_id from runlore.memory_items where stream_id = p_stream and ord = any (p_found)
    union
    select near.event_id from unnest(v_leads) lead
    cross join lateral (
      select event_id, abs(place - lead.place) as distance,
        -- Two turns are two messages, unless somebody sends several in a row.
        bool_or(speaker = lead.speaker and abs(place - lead.place) = 1
          or speaker <> lead.speaker and abs(place - lead.place) = 2) over ()
          and bool_or(speaker <> lead.speaker) over () as in_bursts
      from runlore.memory_items
      where session_id = lead.session_id and place between lead.place - 4 and lead.place + 4
    ) near
    where distance <= 2 or in_bursts
    union
    select item_id from unnest(v_leads) lead join runlore.lineage on source_id = lead.event_id
    union
    select (note.data->'sources'->>0)::uuid from unnest(v_leads) lead
    join runlore.events note on lead.kind = 'fact' and note.id = lead.event_id and note.data->>'key' = 'note'
    union
    select to_id from unnest(v_leads) lead
    join runlore.memory_links link on link.stream_id = p_stream and link.from_id = lead.event_id
    union
    select fact.id from jsonb_array_elements_text(p_search->'keys') wanted (key)
    cross join lateral (
      select id from runlore.facts
      where stream_id = p_stream and key = wanted.key and status <> 'invalidated'
      order by status <> 'active', valid_from desc limit 100
    ) fact
    union
    select dated.event_id from jsonb_array_elements(p_search->'periods') period
    cross join lateral (
      select event_id from runlore.memory_items
      where stream_id = p_stream
        and at >= (period->>'from')::timestamptz and at < (period->>'to')::timestamptz
      order by at limit 100
    ) dated
  );

  return (
    select coalesce(json_agg(candidate), '[]') from (
      select
        i.ord, i.memory_id as id, i.kind, i.key, round(date_part('epoch', i.at) * 1000) as at,
        i.session_id as "sessionId", i.place, i.speaker::text, i.length, i.weight, i.dormant,
        i.traits,
        case when i.terms && v_terms then array(
          select coalesce(i.counts[array_position(i.terms, term)], 0) from unnest(v_terms) term
        ) end as counts,
        case when i.author_terms && v_terms then array(
          select term = any (i.author_terms) from unnest(v_terms) term
        ) end as "authorHits",
        (
          select -(embedding <#> p_query) from runlore.vectors
          where space_id = p_space and ord = i.ord
        ) as similarity,
        case when i.kind = 'fact' then array(
          select source_id from runlore.lineage where item_id = i.event_id
        ) end as sources,
        case when i.key = 'note' then (
          select data->'sources'->0 from runlore.events where id = i.event_id
        ) end as "noteOf",
        case when i.ord = any (p_leads) then (
          select json_object_agg(to_id, similarity) from runlore.memory_links
          where stream_id = p_stream and from_id = i.event_id
        ) end as links,
        i.kind = any (v_kinds) and case
          when i.kind = 'fact' and v_as_of is null then i.status = 'active'
          when i.kind = 'fact'
            then i.valid_from <= v_as_of and v_as_of < coalesce(i.valid_to, 'infinity')
          when i.kind = 'message' and i.session_id = v_shown_session then (
            select turn < (p_search->'shown'->>'fromTurn')::integer
            from runlore.messages where event_id = i.event_id
          )
          else true
        end as wanted
      from runlore.recallable_items i
      where i.event_id = any (v_ids) and i.at <= coalesce(v_as_of, 'infinity')
    ) candidate
  );
end $$;
