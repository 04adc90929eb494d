-- Each event type declares in packages/contracts what it is erased with, and runlore.event_types has
-- those declarations. This follows the given kinds of link from some events, and returns those
-- events with all that they lead to.
create or replace function runlore.walk(p_from uuid[], p_links text[]) returns uuid[]
language plpgsql stable set jit = off set enable_seqscan = off as $$
declare
  v_all uuid[] := array(select distinct unnest(p_from));
  v_new uuid[] := v_all;
  -- Those of the new that are not part of a run that is erased whole.
  v_apart runlore.events[];
begin
  while cardinality(v_new) > 0 loop
    v_apart := array(
      select e from runlore.events e
      where p_links && '{step, prompt}' and id = any (v_new) and run_id not in (select unnest(v_all)));
    v_new := array(
      select id from runlore.events_of_runs(v_new) where 'run' = any (p_links)
      union
      select linked.id from (
        select 'step' as link, e.id, e.type
        from unnest(v_apart) step, runlore.events_after(step, 'model.completed') e
        where step.type = 'model.completed'
        union all
        select 'prompt', e.id, e.type
        from (select distinct on (run_id) a from unnest(v_apart) a order by run_id, seq) first,
          runlore.events_after(first.a, null) e
        union all
        -- A child that is a turn of some user is that user's, and gets an erasure of its own.
        select 'cause', id, type from runlore.events_caused_by(v_new)
        where 'cause' = any (p_links) and not data ? 'ownTurn'
        union all
        select 'sources', id, type from runlore.events_naming(v_new)
        union all
        select 'origin', id, 'run.accepted' from runlore.forks_of(array(
          select distinct run_id from runlore.events
          where 'origin' = any (p_links) and id = any (v_new))) id
        union all
        select 'document', id, 'passage.stored' from runlore.passages_of(v_new) id
      ) linked
      join runlore.event_types t on t.type = linked.type and linked.link = any (t.erased_with)
      where linked.link = any (p_links)
      except select unnest(v_all));
    v_all := v_all || v_new;
  end loop;
  return v_all;
end $$;

-- An event may copy the text of its `sources`. If one of those was erased between its being read and
-- this commit, that erasure's walk could not reach the copy, so it goes now.
create or replace function runlore.erase_late_copies(p_events runlore.events[]) returns void
language plpgsql as $$
declare
  v_copy runlore.events;
  v_erasure uuid;
begin
  foreach v_copy in array p_events loop
    continue when v_copy.run_id is null or not v_copy.data ? 'sources';
    if v_copy.data->>'tool' = 'search_knowledge' then
      -- Their purge waits for this commit. One that it holds already has a tombstone, which is seen next.
      perform from runlore.contents where event_id = any (runlore.ids_in(v_copy.data->'sources'))
      for key share skip locked;
    end if;
    v_erasure := runlore.erasure_of(runlore.ids_in(v_copy.data->'sources'));
    continue when v_erasure is null;
    perform runlore.tombstone(array[v_copy.id], v_erasure);
    perform runlore.purge(array[v_copy.id]);
  end loop;
end $$;

-- An erasure of passages does not hold the runs that search them, so one may store a copy after the
-- plan is made and before the tombstones are seen. Before these events are purged, this takes such copies.
create or replace function runlore.erase_missed_copies(p_events uuid[], p_erasure uuid) returns void
language plpgsql set enable_seqscan = off set jit = off as $$
declare
  v_passages uuid[] := array(
    select event_id from runlore.contents
    where event_id = any (array(
      select id from runlore.events where id = any (p_events) and type = 'passage.stored'))
    for update);
  v_copies uuid[] := runlore.walk(array(
    select id from runlore.events_naming(v_passages)
    where data ? 'sources' and runlore.erasure_of(array[id]) is null
  ), '{run, step, prompt, cause, sources}');
begin
  if cardinality(v_copies) = 0 then return; end if;
  perform from runlore.streams
  where id in (select stream_id from runlore.events where id = any (v_copies))
  order by id for no key update;
  perform runlore.tombstone(v_copies, p_erasure);
  perform runlore.purge(v_copies);
end $$;

create or replace function runlore.ids_in(p_array jsonb) returns uuid[] language sql immutable as $$
  select array(select jsonb_array_elements_text(p_array)::uuid)
$$;
