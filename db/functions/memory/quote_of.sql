-- What may be shown of a statement's quote, given its event's data and content. A message is withheld
-- when a fact of it is erased, and the quote may hold that fact's words too. Unless it was stored
-- apart from every erased statement of the message, only the statement's own value is left of it.
create or replace function runlore.quote_of(p_data jsonb, p_content json) returns text
language plpgsql stable as $$
declare
  v_message uuid := p_data->'sources'->>0;
begin
  if not exists (select from runlore.withheld where message_id = v_message) or (
    select bool_and(p_data->'apartFrom' ? other.id::text)
    from runlore.lineage join runlore.readable_events other on other.id = lineage.item_id
    where lineage.source_id = v_message and other.type = 'memory.stated' and other.erased
  ) then
    return p_content->>'quote';
  end if;
  return case when strpos(p_content->>'quote', p_content->>'value') > 0 then p_content->>'value' end;
end $$;

-- Stores, for the statements that survive of these withheld messages, no more than may be shown.
create or replace function runlore.forget_quotes(p_messages uuid[]) returns void language sql as $$
  select runlore.replace_contents(array(
    select row(e.id, jsonb_strip_nulls(e.content::jsonb || jsonb_build_object('quote', shown)))::runlore.contents
    from runlore.readable_events e, runlore.quote_of(e.data, e.content) shown
    where e.id = any (array(select item_id from runlore.lineage where source_id = any (p_messages)))
      and e.content->>'quote' is not null and shown is distinct from e.content->>'quote'))
$$;
