-- Makes one key's facts from its surviving statements, in the order they were said. Supersession,
-- added evidence, late imports, restoration after an erasure and rebuild are all this one fold.
-- `p_only` names some of the statements, which must have no bearing on the others.
create or replace function runlore.fold_facts(p_stream uuid, p_key text, p_only uuid[])
returns void language plpgsql as $$
declare
  v_all constant uuid[] := coalesce(p_only, array(
    select event_id from runlore.statements where stream_id = p_stream and key = p_key));
  v_ranks constant text[] := '{low, medium, high, core}';
  -- From a value to the one that consolidation merged it into, for as long as both are readable.
  v_aliases jsonb := (
    select jsonb_object_agg(merged.content->>'normalized', kept.content->>'normalized')
    from runlore.merges m
    join runlore.readable_events merged on merged.id = m.merged_id and not merged.erased
    join runlore.readable_events kept on kept.id = m.kept_id and not kept.erased
    where m.stream_id = p_stream and m.key = p_key and m.merged_id = any (v_all)
  );
  v_said record;
  v_facts runlore.facts[] := '{}';
  -- Beside each fact: its normalised value while it is active, and null once it has ended.
  v_open text[] := '{}';
  v_place integer;
  v_named uuid[];
  v_statements uuid[] := '{}';
  v_their_facts uuid[] := '{}';
begin
  for v_said in
    with said as (
      select e.id, e.erased, e.data, e.content, (e.data->>'saidAt')::timestamptz as at
      from runlore.readable_events e where e.id = any (v_all)
    ),
    retractions as materialized (
      select coalesce(data->'ends', data->'after') as ends, at from said
      where data ?| '{ends, after}' and not erased
    )
    select
      e.id, e.erased, e.data->>'op' as op, e.data->>'holds' as holds, e.data->'ends' as ends,
      e.data->>'importance' as importance, least(e.at, retraction.at) as at,
      e.content->>'normalized' as value, e.data ? 'respells' as respells, heirs.heir_id,
      e.data->'supersedes' as supersedes
    from said e
    left join runlore.heirs on heirs.statement_id = e.id
    -- A statement that is dated after a retraction or a correction which names it counts as said just
    -- before that. Were that dated in the future instead, it would also end what is said until then.
    cross join lateral (
      select min(r.at) as at from retractions r where r.at <= e.at and r.ends ? e.id::text
    ) retraction
    order by least(e.at, retraction.at), retraction.at is null, e.at,
      e.data->'order', e.data->'sources', e.id
  loop
    -- What a value was merged into may have been merged in its turn.
    for v_hop in 1 .. 16 loop
      exit when v_aliases->>v_said.value is null;
      v_said.value := v_aliases->>v_said.value;
    end loop;
    v_place := array_position(v_open, v_said.value);
    if v_said.erased then
      v_place := null;
      if v_said.op = 'assert' and v_said.heir_id is null then
        v_facts := v_facts || row(
          v_said.id, p_stream, p_key, v_said.holds, 'invalidated', v_said.importance,
          v_said.at, null, v_said.at, null
        )::runlore.facts;
        v_open := v_open || null::text;
        v_place := cardinality(v_facts);
      end if;
    elsif v_said.op = 'retract' then
      -- Without a value, it ends the facts of the statements that it names, or else all of them.
      v_named := runlore.facts_named(v_said.ends, v_statements, v_their_facts);
      for v_index in 1 .. cardinality(v_facts) loop
        continue when v_open[v_index] is null or v_said.value not in ('', v_open[v_index]);
        continue when v_said.ends is not null and v_facts[v_index].id <> all (v_named);
        v_facts[v_index].status := 'retracted';
        v_facts[v_index].valid_to := v_said.at;
        v_open[v_index] := null;
        v_place := v_index;
      end loop;
    else
      if v_said.respells and v_place is not null then
        v_facts[v_place].status := 'superseded';
        v_facts[v_place].valid_to := v_said.at;
        v_facts[v_place].superseded_by := v_said.id;
        v_open[v_place] := null;
        v_said.importance := v_ranks[greatest(
          array_position(v_ranks, v_facts[v_place].importance),
          array_position(v_ranks, v_said.importance)
        )];
        v_place := null;
      end if;
      if v_place is null then
        v_facts := v_facts || row(
          v_said.id, p_stream, p_key, v_said.holds, 'active', v_said.importance,
          v_said.at, null, v_said.at, null
        )::runlore.facts;
        v_open := v_open || v_said.value;
        v_place := cardinality(v_facts);
      end if;
      v_facts[v_place].last_said_at := v_said.at;
      v_facts[v_place].importance := v_ranks[greatest(
        array_position(v_ranks, v_facts[v_place].importance),
        array_position(v_ranks, v_said.importance)
      )];
      if v_said.holds = 'one' or v_said.supersedes is not null then
        v_named := runlore.facts_named(v_said.supersedes, v_statements, v_their_facts);
        for v_index in 1 .. cardinality(v_facts) loop
          continue when v_open[v_index] is null or v_index = v_place;
          continue when v_said.holds = 'many' and v_facts[v_index].id <> all (v_named);
          v_facts[v_index].status := 'superseded';
          v_facts[v_index].valid_to := v_said.at;
          v_facts[v_index].superseded_by := v_facts[v_place].id;
          v_open[v_index] := null;
        end loop;
      end if;
    end if;
    v_statements := v_statements || v_said.id;
    v_their_facts := v_their_facts || v_facts[v_place].id;
  end loop;

  if p_only is null then
    delete from runlore.facts where stream_id = p_stream and key = p_key;
  else
    delete from runlore.facts where id = any (p_only);
  end if;
  insert into runlore.facts select * from unnest(v_facts);
  update runlore.statements s set fact_id = folded.fact_id
  from unnest(v_statements, v_their_facts) folded (event_id, fact_id)
  where s.event_id = folded.event_id and s.fact_id is distinct from folded.fact_id;

  -- An heir may have been erased in its turn.
  loop
    update runlore.statements s set fact_id = heir.fact_id
    from runlore.heirs join runlore.statements heir on heir.event_id = heirs.heir_id
    where s.event_id = any (v_all) and s.fact_id is null
      and heirs.statement_id = s.event_id and heir.fact_id is not null;
    exit when not found;
  end loop;
end $$;

-- The facts that the statements in `p_names` have been folded into so far.
create or replace function runlore.facts_named(p_names jsonb, p_statements uuid[], p_facts uuid[])
returns uuid[] language sql immutable as $$
  select case when p_names is not null then array_remove(array(
    select p_facts[array_position(p_statements, name::uuid)] from jsonb_array_elements_text(p_names) name
  ), null) end
$$;
