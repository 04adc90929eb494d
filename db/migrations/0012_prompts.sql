-- A prompt is made again from the history as it stood then, so a message says when it left.
alter table runlore.messages add column replaced_seq integer;

update runlore.messages m set replaced_seq = gone.seq
from (
  select id::uuid, min(seq) as seq
  from (
    select data->>'replaces' as id, seq from runlore.events
    where type = 'message.recorded' and data ? 'replaces'
    union all
    select jsonb_array_elements_text(data->'messageIds'), seq from runlore.events
    where type = 'messages.dropped'
  ) replacements
  group by id
) gone
where m.event_id = gone.id;
