create or replace function runlore.term_id(p_stream uuid, p_term text) returns bigint
language sql immutable as $$
  select hashtextextended(p_term, uuid_hash_extended(p_stream, 0))
$$;

-- Whether an event may be in memory. A reply may not if its run was shown something that has since
-- been erased, since it may repeat it.
create or replace function runlore.may_recall(p_event_id uuid) returns boolean
language plpgsql as $$
declare
  v_event record;
begin
  select type, run_id, cause_id, erased into v_event from runlore.readable_events where id = p_event_id;
  if not found or v_event.erased then return false; end if;
  if v_event.type = 'passage.stored' then
    return exists (select from runlore.documents where event_id = v_event.cause_id);
  end if;
  perform from runlore.withheld where message_id = p_event_id;
  if found then return false; end if;
  perform from runlore.messages where event_id = p_event_id and replaced;
  if found then return false; end if;
  if v_event.type <> 'model.completed' then return true; end if;

  perform from runlore.withheld where message_id = any (runlore.inputs_of(v_event.run_id));
  return not found and not exists (
    select from runlore.runs r
    join runlore.events e on e.stream_id = r.stream_id and e.seq between r.first_seq and r.last_seq
    cross join jsonb_array_elements(e.data->'items') item
    join runlore.readable_events shown on shown.id = (item->>'id')::uuid
    where r.id = v_event.run_id and e.run_id = r.id and e.type = 'memory.recalled'
      and (shown.erased or exists (select from runlore.withheld where message_id = shown.id))
  );
end $$;

create or replace function runlore.overlap(p_terms bigint[], p_others bigint[]) returns real
language sql immutable as $$
  select count(*)::real / greatest(1, sqrt(cardinality(p_terms)::real * cardinality(p_others)))
  from (select unnest(p_terms) intersect select unnest(p_others)) shared
$$;

-- Adds items to a user's index, and takes `p_done` off the queue.
create or replace function runlore.index_items(
  p_app text,
  p_user text,
  p_items jsonb,
  p_done uuid[]
) returns void language plpgsql
set plan_cache_mode = force_generic_plan
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off
set enable_bitmapscan = off set jit = off
as $$
declare
  v_lock record := runlore.lock_user(p_app, p_user);
  v_stream uuid := (v_lock.stream).id;
  v_last_ord integer := runlore.add_items(v_stream, p_items, p_done);
begin
  perform runlore.retire_replaced(v_lock.stream, p_done);
  -- If the user was erased meanwhile, this must not leave their id behind in a new stream.
  if v_lock.created and v_last_ord = 0 then
    delete from runlore.memory_users where stream_id = v_stream;
    perform runlore.delete_streams(array[v_stream]);
  end if;
end $$;

-- The same for several users, each {app, userId, entries, done}. Says of each whether it was done.
-- Like a batch of commits it waits for no stream, so it cannot deadlock on them.
create or replace function runlore.index_for_users(p_batches jsonb) returns boolean[]
language plpgsql set lock_timeout = '100ms' set enable_seqscan = off as $$
declare
  v_batch record;
  v_stored boolean[] := '{}';
begin
  for v_batch in
    select * from jsonb_to_recordset(p_batches) as (app text, "userId" text, entries jsonb, done uuid[])
  loop
    perform from runlore.streams
    where app = v_batch.app and user_name = v_batch."userId" and session_name = ''
    for no key update skip locked;
    v_stored := v_stored || found;
    if found then
      perform runlore.index_items(v_batch.app, v_batch."userId", v_batch.entries, v_batch.done);
    end if;
  end loop;
  return v_stored;
end $$;

-- The same for a space.
create or replace function runlore.index_passages(p_space uuid, p_items jsonb, p_done uuid[])
returns void language plpgsql as $$
begin
  perform from runlore.streams where id = p_space and not erased for no key update;
  if found then
    perform runlore.add_items(p_space, p_items, p_done);
  else
    delete from runlore.index_queue where event_id = any (p_done);
  end if;
end $$;

-- The caller holds the owner's stream. The shape of an item is `IndexEntry` in packages/memory, which
-- does the tokenising. Returns the number of the owner's last item.
create or replace function runlore.add_items(p_stream uuid, p_items jsonb, p_done uuid[])
returns integer language plpgsql
set plan_cache_mode = force_generic_plan
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off
set enable_bitmapscan = off set jit = off
as $$
declare
  -- How far back a message counts as unrelated to the one at hand.
  v_far constant integer := 7;
  v_user runlore.memory_users;
  v_entry record;
  v_item runlore.memory_items;
  v_before runlore.memory_items;
  v_far_terms bigint[];
  v_topic bigint[];
  v_first_ord integer;
begin
  insert into runlore.memory_users (stream_id, active_at, consolidated_at)
  values (p_stream, runlore.now(), runlore.now())
  on conflict (stream_id) do update set active_at = excluded.active_at
  returning * into v_user;
  v_first_ord := v_user.last_ord + 1;

  for v_entry in
    select * from jsonb_to_recordset(p_items) as entry (
      id uuid, kind text, at timestamptz, "sessionId" uuid, "runId" uuid, speaker text,
      "authorTerms" text[], terms text[], counts smallint[], length integer, "inEpisodes" boolean,
      "documentId" uuid, traits smallint
    )
  loop
    perform from runlore.memory_items where event_id = v_entry.id;
    continue when found or not runlore.may_recall(v_entry.id);

    v_before := null;
    if v_entry.kind = 'message' then
      select * into v_before from runlore.memory_items
      where session_id = v_entry."sessionId" and place is not null order by place desc limit 1;
    end if;
    v_user.last_ord := v_user.last_ord + 1;
    insert into runlore.memory_items values (
      v_entry.id, p_stream, v_user.last_ord, v_entry.kind, v_entry.at, v_entry."sessionId",
      v_entry."runId", case when v_entry.kind = 'message' then coalesce(v_before.place, 0) + 1 end,
      runlore.term_id(p_stream, v_entry.speaker),
      array(select runlore.term_id(p_stream, term) from unnest(v_entry."authorTerms") term),
      v_entry.length,
      array(select runlore.term_id(p_stream, term) from unnest(v_entry.terms) term),
      v_entry.counts, v_entry."documentId", v_entry.traits
    )
    returning * into v_item;
    v_user.items := v_user.items + 1;
    v_user.total_length := v_user.total_length + v_item.length;

    if v_item.speaker <> v_before.speaker and v_item.ord > v_far then
      select terms into v_far_terms from runlore.memory_items
      where stream_id = p_stream and ord <= v_item.ord - v_far and speaker = v_before.speaker
        and ord > v_item.ord - 4 * v_far
      order by ord limit 1;
      if found then
        v_user.replies := v_user.replies + 1;
        -- Names are left out: speakers use each other's whatever the topic.
        v_topic := array(
          select unnest(v_item.terms)
          except select unnest(v_item.author_terms || v_before.author_terms)
        );
        v_user.near_overlap := v_user.near_overlap + runlore.overlap(v_topic, v_before.terms);
        v_user.far_overlap := v_user.far_overlap + runlore.overlap(v_topic, v_far_terms);
      end if;
    end if;

    if v_entry."inEpisodes" then
      insert into runlore.open_stretches as stretch
      values (v_item.session_id, p_stream, v_item.place, 1, runlore.now())
      on conflict (session_id) do update
      set messages = stretch.messages + 1, idle_since = excluded.idle_since,
        -- The places of erased messages at a session's end are used again.
        from_place = least(stretch.from_place, excluded.from_place);
    end if;
  end loop;

  insert into runlore.postings (term, ord, count, length)
  select posting.term, i.ord, posting.count, least(i.length, 32767)
  from runlore.memory_items i, unnest(i.terms, i.counts) posting (term, count)
  where i.stream_id = p_stream and i.ord >= v_first_ord
  order by 1, 2
  on conflict do nothing;

  update runlore.memory_users
  set last_ord = v_user.last_ord, items = v_user.items, total_length = v_user.total_length,
    replies = v_user.replies, near_overlap = v_user.near_overlap, far_overlap = v_user.far_overlap
  where stream_id = p_stream;
  delete from runlore.index_queue where event_id = any (p_done);
  return v_user.last_ord;
end $$;

-- Deleting an item is all it takes to remove it from the index.
create or replace function runlore.unindex_items() returns trigger language plpgsql
set enable_hashjoin = off set enable_mergejoin = off set enable_seqscan = off set jit = off as $$
begin
  delete from runlore.postings p
  using (select unnest(terms) as term, ord from removed) gone
  where p.term = gone.term and p.ord = gone.ord;

  delete from runlore.vectors v using removed, runlore.vector_spaces space
  where space.stream_id = removed.stream_id and v.space_id = space.id and v.ord = removed.ord;
  delete from runlore.vector_sketches v using removed, runlore.vector_spaces space
  where space.stream_id = removed.stream_id and v.space_id = space.id and v.ord = removed.ord;

  update runlore.memory_users u
  set items = u.items - gone.items, total_length = u.total_length - gone.length
  from (select stream_id, count(*) as items, sum(length) as length from removed group by 1) gone
  where u.stream_id = gone.stream_id;
  return null;
end $$;

create or replace trigger unindex after delete on runlore.memory_items
  referencing old table as removed for each statement execute function runlore.unindex_items();
