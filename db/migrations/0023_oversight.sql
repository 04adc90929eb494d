-- People know a run by the end of its id. This is on events, where it is written once for each run.
create index events_by_short_id on runlore.events (right(id::text, 8)) where type = 'run.accepted';

-- A run that fails now may have been accepted long ago.
create index runs_by_failure on runlore.runs (app, finished_at) where status = 'failed';
