/** Copies all that users have stored from one database to another, of either kind. Both have today's tables. */
import { sql } from 'kysely';
import { atOneMoment } from './sql-store.ts';
import { type Database, ROWS_A_STATEMENT, type Tables } from './tables.ts';

type Row = Record<string, unknown>;
type Copied = Exclude<keyof Tables, 'wingyard_migrations' | 'nodes' | 'leases'>;

/** Each comes after those that it refers to. A page is held in memory, so it is short where a row can be long. */
const PAGES: Record<Copied, { key: string[]; rows: number }> = {
  worlds: { key: ['id'], rows: 10 },
  terrains: { key: ['world'], rows: 1 },
  objects: { key: ['world', 'id'], rows: ROWS_A_STATEMENT },
  edits: { key: ['world', 'id'], rows: 10 },
  requests: { key: ['world', 'key'], rows: ROWS_A_STATEMENT },
  files: { key: ['hash'], rows: 1 },
  assets: { key: ['world', 'id'], rows: 10 },
  links: { key: ['world', 'key_hash'], rows: ROWS_A_STATEMENT },
  players: { key: ['world', 'identity'], rows: ROWS_A_STATEMENT },
  secrets: { key: ['name'], rows: ROWS_A_STATEMENT },
};

export type RowCounts = Record<Copied, number>;

/** `to` is a transaction on empty tables. */
export function copyTables(from: Database, to: Database): Promise<RowCounts> {
  return atOneMoment(from, async (source) => {
    const counts = {} as RowCounts;
    for (const table of Object.keys(PAGES) as Copied[]) counts[table] = await copyTable(table, source, to);
    return counts;
  });
}

async function copyTable(table: Copied, from: Database, to: Database): Promise<number> {
  let count = 0;
  for (let page = await readPage(table, from); page.length > 0; page = await readPage(table, from, page.at(-1))) {
    await to
      .insertInto(table)
      .values(page as never)
      .execute();
    count += page.length;
  }
  return count;
}

async function readPage(table: Copied, db: Database, last?: Row): Promise<Row[]> {
  const { key, rows } = PAGES[table];
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const after = last ? sql`where (${columns}) > (${sql.join(key.map((column) => last[column]))})` : sql``;
  const page = await sql<Row>`select * from ${sql.table(table)} ${after} order by ${columns} limit ${rows}`.execute(db);
  return page.rows;
}
