import { execute } from './execute.ts'

// A sequence is the switch, because it needs no lock and no transaction can miss its change.
const REFUSE_NEW_ROWS = `
  create sequence public.disk_is_full minvalue 0;
  create function public.need_room() returns trigger language plpgsql as $$
  begin
    if (select last_value from public.disk_is_full) = 0 then return new; end if;
    raise disk_full using message = 'could not extend file: No space left on device';
  end $$;
  do $$
  declare
    name regclass;
  begin
    for name in
      select oid from pg_class
      where relkind = 'r' and relnamespace::regnamespace::text like 'runlore%'
    loop
      execute format(
        'create trigger need_room before insert or update on %s
         for each row execute function public.need_room()', name);
    end loop;
  end $$`

/**
 * While the disk is "full", each write to a migrated database gets what Postgres answers when a
 * table cannot grow. A disk that is really full would take privileges to mount.
 */
export async function limitDisk(url: string): Promise<{ setFull(isFull: boolean): Promise<void> }> {
  await execute(url, REFUSE_NEW_ROWS)
  return {
    async setFull(isFull) {
      await execute(url, `select setval('public.disk_is_full', ${Number(isFull)})`)
    },
  }
}
