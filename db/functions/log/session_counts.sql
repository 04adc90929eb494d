-- The trigger for a session that is created, erased or deleted.
create or replace function runlore.count_session() returns trigger language plpgsql as $$
begin
  if tg_op = 'INSERT' then
    insert into runlore.session_counts (app, change) values (new.app, 1);
  else
    insert into runlore.session_counts (app, change) values (old.app, -1);
  end if;
  return null;
end $$;

-- Adds each app's changes to its first row, so that a total is read from few rows. It takes only what
-- has been committed and is not being folded by someone else, so it waits for nothing.
create or replace function runlore.fold_session_counts() returns void language sql as $$
  with taken as materialized (
    select app, id, change from runlore.session_counts
    where app in (select app from runlore.session_counts group by app having count(*) > 1)
    limit 50000 for update skip locked
  ),
  totals as (
    select app, min(id) as id, sum(change) as total from taken group by app
  ),
  folded as (
    delete from runlore.session_counts counts using taken join totals using (app)
    where (counts.app, counts.id) = (taken.app, taken.id) and taken.id > totals.id
  )
  update runlore.session_counts counts set change = total
  from totals where (counts.app, counts.id) = (totals.app, totals.id)
$$;
