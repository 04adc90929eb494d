import type { Sql } from '@runlore/log'

/**
 * Brings a migrated database back to how it was when this first saw it. Its tables are found in the
 * catalog, so a new one needs no change here.
 */
export async function resetDatabase(sql: Sql): Promise<void> {
  await sql.unsafe(RESET).simple()
}

const RESET = `
  do $$
  declare
    v_is_new boolean := to_regnamespace('as_migrated') is null;
    v_table record;
  begin
    create schema if not exists as_migrated;
    -- Neither foreign keys nor the triggers that keep events immutable may object.
    set local session_replication_role = replica;
    for v_table in
      select oid::regclass as name, format('as_migrated.%I', oid) as copy from pg_class
      where relkind = 'r' and relnamespace::regnamespace::text like 'runlore%'
        and pg_relation_size(oid) > 0
    loop
      if v_is_new then
        execute format('create table %s as table %s', v_table.copy, v_table.name);
        continue;
      end if;
      execute format('delete from %s', v_table.name);
      continue when to_regclass(v_table.copy) is null;
      execute format(
        'insert into %s overriding system value table %s', v_table.name, v_table.copy);
    end loop;
  end $$`
