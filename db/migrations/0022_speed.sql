-- From now on only a process that has an embedder subscribes to this.
delete from runlore.subscriptions
where handler = 'memory.embed' and not exists (select from runlore.vector_spaces);

-- Every search asks whether the user has any such fact.
create index facts_ended on runlore.facts (stream_id) where status <> 'active';
