-- Where these passages are from, as `Citation`s. Those from one place count once, and erased ones not at all.
create or replace function runlore.cite(p_passages uuid[]) returns json
language plpgsql stable set enable_seqscan = off as $$
begin
  return (
    select coalesce(json_agg(citation order by place), '[]') from (
      select distinct on (e.stream_id, e.content->>'documentId', e.content->>'heading', e.data->'page')
        place, json_build_object(
          'id', e.id, 'space', s.space_name, 'documentId', e.content->'documentId',
          'title', e.content->'title', 'url', e.content->'url', 'heading', e.content->'heading',
          'page', e.data->'page'
        ) as citation
      from unnest(p_passages) with ordinality given (id, place)
      cross join lateral (select * from runlore.readable_events where id = given.id limit 1) e
      join runlore.streams s on s.id = e.stream_id
      where not e.erased
      order by e.stream_id, e.content->>'documentId', e.content->>'heading', e.data->'page', place
    ) cited
  );
end $$;
