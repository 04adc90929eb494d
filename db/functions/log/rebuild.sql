-- Replaces these streams' rows in every projection with what their events give. The caller holds
-- the streams' locks.
create or replace function runlore.reproject(p_streams uuid[], p_piece integer default 1000)
returns void language plpgsql
-- The plans that runlore.commit makes for the same statements.
set plan_cache_mode = force_generic_plan
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off
set enable_bitmapscan = off set jit = off
as $$
declare
  v_table text;
  v_event runlore.events;
  v_piece runlore.events[] := '{}';
begin
  foreach v_table in array runlore.projections() loop
    execute format('delete from runlore.%I where stream_id = any ($1)', v_table) using p_streams;
  end loop;

  for v_event in
    select * from runlore.events where stream_id = any (p_streams) order by stream_id, seq
  loop
    v_piece := v_piece || v_event;
    continue when cardinality(v_piece) < p_piece;
    perform runlore.project(v_piece);
    v_piece := '{}';
  end loop;
  if cardinality(v_piece) > 0 then perform runlore.project(v_piece); end if;
end $$;

-- For each "table stream" that has rows, a sum of their hashes, in which their order has no part.
create or replace function runlore.projection_digests(p_streams uuid[]) returns jsonb
language plpgsql set jit = off as $$
declare
  v_table text;
  v_digests jsonb;
  v_all jsonb := '{}';
begin
  foreach v_table in array runlore.projections() loop
    execute format(
      'select jsonb_object_agg($2 || '' '' || stream_id, digest) from (
        select stream_id, sum(hashtextextended((projected.*)::text, 0)) as digest
        from runlore.%I projected where stream_id = any ($1) group by 1
      ) digests', v_table
    ) into v_digests using p_streams, v_table;
    v_all := v_all || coalesce(v_digests, '{}');
  end loop;
  return v_all;
end $$;

-- Projects these streams anew and says where that differs from what was there. Like a commit, it
-- waits for no stream: those that someone else holds come back as `busy`.
create or replace function runlore.rebuild(p_streams uuid[], p_check boolean) returns jsonb
language plpgsql as $$
declare
  v_locked uuid[] := array(
    select id from runlore.streams where id = any (p_streams) for no key update skip locked
  );
  v_before jsonb := runlore.projection_digests(v_locked);
  v_after jsonb;
begin
  begin
    perform runlore.reproject(v_locked);
    v_after := runlore.projection_digests(v_locked);
    -- Undoes this block's writes. Variables keep their values.
    if p_check or v_after = v_before then raise sqlstate 'RL001'; end if;
  exception when sqlstate 'RL001' then null;
  end;

  return jsonb_build_object(
    'busy', array(
      select id from runlore.streams where id = any (p_streams) and id <> all (v_locked)
    ),
    'differences', array(
      select jsonb_build_object(
        'table', split_part(key, ' ', 1), 'streamId', split_part(key, ' ', 2)
      )
      from jsonb_object_keys(v_before || v_after) key
      where v_before->key is distinct from v_after->key
    )
  );
end $$;

-- Rows that name a stream which does not exist. Unless it only checks, it deletes them.
create or replace function runlore.orphan_rows(p_check boolean)
returns table ("table" text, stream_id uuid) language plpgsql as $$
declare
  v_table text;
begin
  foreach v_table in array runlore.projections() loop
    return query execute format(
      'with orphans as (
        %s from runlore.%I p
        where not exists (select from runlore.streams s where s.id = p.stream_id) %s
      ) select distinct $1, stream_id from orphans',
      case when p_check then 'select stream_id' else 'delete' end, v_table,
      case when not p_check then 'returning stream_id' end
    ) using v_table;
  end loop;
end $$;
