-- Of these events, the last that defines or deletes each webhook.
create or replace function runlore.webhook_changes(p_events runlore.events[])
returns table (app text, name text, stream_id uuid, event_id uuid, deleted boolean, types jsonb)
language sql stable as $$
  select distinct on (s.app, e.data->>'name')
    s.app, e.data->>'name', s.id, e.id, e.type = 'webhook.deleted', e.data->'events'
  from unnest(p_events) e
  join runlore.streams s on s.id = e.stream_id
  where e.type in ('webhook.defined', 'webhook.deleted')
  order by s.app, e.data->>'name', e.seq desc
$$;

create or replace function runlore.project_webhooks(p_events runlore.events[]) returns void
language sql as $$
  delete from runlore.webhooks w using runlore.webhook_changes(p_events) c
  where w.app = c.app and w.name = c.name;

  insert into runlore.webhooks (app, name, stream_id, event_id)
  select app, name, stream_id, event_id from runlore.webhook_changes(p_events) where not deleted;
$$;

-- In the defining commit, so that every event written after the reply finds the subscription.
create or replace function runlore.subscribe_webhooks(p_events runlore.events[]) returns void
language sql as $$
  select runlore.subscribe(app, 'webhook.deliver:' || name, array(
    select jsonb_array_elements_text(types) where not deleted))
  from runlore.webhook_changes(p_events)
$$;
