-- Sessions are listed by updated_at, which every commit changes. An index on it would make each of
-- those updates write to all of the table's indexes. This column changes at most once in 10 seconds,
-- and never for other streams, so most updates stay heap-only. A page sorts the slots that it reaches.
alter table runlore.streams add column updated_slot timestamptz generated always as (
  case when session_name <> '' then date_bin('10 seconds', updated_at, '2000-01-01Z') end
) stored;

create index sessions_by_update on runlore.streams (app, updated_slot)
  where updated_slot is not null;

-- An app's number of sessions is the sum of its rows. Writers only add rows, so none waits for
-- another, however long a caller's transaction is. Workers fold each app's rows into one.
create table runlore.session_counts (
  app text collate "C" not null,
  id bigint generated always as identity,
  change bigint not null,
  primary key (app, id)
);

insert into runlore.session_counts (app, change)
select app, count(*) from runlore.streams where session_name <> '' group by app;

-- A trigger needs its function to exist. db/functions/log/session_counts.sql gives it its body.
create function runlore.count_session() returns trigger language plpgsql as 'begin return null; end';

create trigger session_is_created after insert on runlore.streams
  for each row when (new.session_name <> '') execute function runlore.count_session();

-- An erased stream loses its name, and never gets one again.
create trigger session_is_erased after update of session_name on runlore.streams
  for each row when (old.session_name <> '' and new.session_name is null)
  execute function runlore.count_session();

create trigger session_is_deleted after delete on runlore.streams
  for each row when (old.session_name <> '') execute function runlore.count_session();

-- Not in a new database: told that the table is empty, the planner would scan it in every query.
do $$ begin
  if exists (select from runlore.streams) then analyze runlore.streams; end if;
end $$;
