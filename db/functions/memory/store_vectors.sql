-- Stores the vectors of the items after `p_after`, up to `p_up_to`. False if another worker got there
-- first. A model that has changed its dimension starts its space again.
create or replace function runlore.store_vectors(
  p_stream uuid,
  p_model text,
  p_dimensions integer,
  p_after integer,
  p_up_to integer,
  p_ords integer[],
  p_vectors text[]
) returns boolean language plpgsql
set search_path from current
as $$
declare
  -- Up to here, an exact search of 768 dimensions takes about 15 ms.
  v_exact_up_to constant integer := 6000;
  v_space runlore.vector_spaces;
  v_sketch_after integer := p_after;
begin
  perform from runlore.streams where id = p_stream and not erased for no key update;
  if not found then return false; end if;

  delete from runlore.vector_spaces
  where stream_id = p_stream and model = p_model and dimensions <> p_dimensions;
  insert into runlore.vector_spaces (stream_id, model, dimensions)
  values (p_stream, p_model, p_dimensions) on conflict do nothing;
  update runlore.vector_spaces set embedded_to = p_up_to
  where stream_id = p_stream and model = p_model and embedded_to = p_after
  returning * into v_space;
  if not found then return false; end if;

  insert into runlore.vectors (space_id, ord, embedding)
  select v_space.id, new.ord, l2_normalize(new.embedding::vector)::halfvec
  from unnest(p_ords, p_vectors) new (ord, embedding)
  join runlore.memory_items i on i.stream_id = p_stream and i.ord = new.ord
  on conflict do nothing;

  if v_space.centre is null and p_up_to > v_exact_up_to then
    -- Most models' vectors lean one way, and would otherwise agree in most of their bits.
    update runlore.vector_spaces
    set centre = (select avg(embedding::vector) from runlore.vectors where space_id = v_space.id)
    where id = v_space.id returning * into v_space;
    v_sketch_after := 0;
  end if;
  insert into runlore.vector_sketches (space_id, ord, bits)
  select space_id, ord, binary_quantize(embedding::vector - v_space.centre) from runlore.vectors
  where v_space.centre is not null and space_id = v_space.id and ord > v_sketch_after
  order by ord
  -- A passage may have been handed its vector by an earlier version.
  on conflict do nothing;
  return true;
end $$;

-- For statements that cannot name the type, since pgvector may be off their search path.
create or replace function runlore.as_vector(p_text text) returns halfvec
language sql immutable set search_path from current as $$
  select p_text::halfvec
$$;
