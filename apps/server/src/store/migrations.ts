/**
 * The steps from an empty database to today's tables, in SQL that SQLite and PostgreSQL share.
 * A released step never changes: add another at the end.
 */
import type { ColumnDefinitionBuilder } from 'kysely';
import type { Database } from './tables.ts';

export type Migration = (db: Database) => Promise<void>;

export const MIGRATIONS: readonly Migration[] = [createFirstTables, addGuards, addRequestsAndLeases];

export const DATA_VERSION = MIGRATIONS.length;

/**
 * Takes every missing step or none, and gives their number. The caller makes sure that no server is using the database,
 * beforehand or in `first`, which begins the transaction.
 */
export function migrate(database: Database, migrations = MIGRATIONS, first?: Migration): Promise<number> {
  return database.transaction().execute(async (db) => {
    await first?.(db);
    await db.schema.createTable('wingyard_migrations').ifNotExists().addColumn('version', 'integer', primary).execute();
    const taken = await db.selectFrom('wingyard_migrations').select('version').execute();
    for (const [index, step] of migrations.entries()) {
      if (index < taken.length) continue;
      await step(db);
      await db
        .insertInto('wingyard_migrations')
        .values({ version: index + 1 })
        .execute();
    }
    return migrations.length - taken.length;
  });
}

/** Follows the name of a database. */
export function newerDataMessage(version: number): string {
  const versions = `its data is version ${version}, and this one reads up to ${DATA_VERSION}`;
  return `was written by a newer version of Wingyard: ${versions}. Upgrade Wingyard.`;
}

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const primary = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();

function tableOfWorld(db: Database, name: string) {
  return db.schema
    .createTable(name)
    .addColumn('world', 'integer', (column) => column.notNull().references('worlds.id').onDelete('cascade'));
}

// SQLite takes any name for a type, so bytes go by PostgreSQL's.
async function createFirstTables(db: Database): Promise<void> {
  const statements = [
    db.schema
      .createTable('worlds')
      .addColumn('id', 'integer', primary)
      .addColumn('name', 'text', (column) => column.notNull().unique())
      .addColumn('revision', 'integer', required)
      .addColumn('spawn', 'text', required)
      .addColumn('settings', 'text', required),
    tableOfWorld(db, 'terrains')
      .addColumn('bytes', 'bytea', required)
      .addPrimaryKeyConstraint('terrains_key', ['world']),
    tableOfWorld(db, 'objects')
      .addColumn('id', 'text', required)
      .addColumn('object', 'text', required)
      .addPrimaryKeyConstraint('objects_key', ['world', 'id']),
    // The long column comes last, so that SQLite reads a summary without passing over it.
    tableOfWorld(db, 'edits')
      .addColumn('id', 'integer', required)
      .addColumn('author', 'text', required)
      .addColumn('summary', 'text', required)
      .addColumn('edit', 'text', required)
      .addPrimaryKeyConstraint('edits_key', ['world', 'id']),
    db.schema.createIndex('edits_by_author').on('edits').columns(['world', 'author', 'id']),
    db.schema.createTable('files').addColumn('hash', 'text', primary).addColumn('bytes', 'bytea', required),
    tableOfWorld(db, 'assets')
      .addColumn('id', 'text', required)
      .addColumn('file', 'text', (column) => column.notNull().references('files.hash'))
      .addColumn('asset', 'text', required)
      .addColumn('collision_mesh', 'bytea', required)
      .addPrimaryKeyConstraint('assets_key', ['world', 'id']),
    db.schema.createIndex('assets_by_file').on('assets').columns(['file', 'world']),
    tableOfWorld(db, 'links')
      .addColumn('id', 'text', required)
      .addColumn('ordinal', 'integer', required)
      .addColumn('key_hash', 'text', required)
      .addColumn('link', 'text', required)
      .addPrimaryKeyConstraint('links_key', ['world', 'key_hash']),
    tableOfWorld(db, 'players')
      .addColumn('identity', 'text', required)
      .addColumn('seen_at', 'double precision', required)
      .addColumn('player', 'text', required)
      .addPrimaryKeyConstraint('players_key', ['world', 'identity']),
    db.schema.createIndex('players_by_time').on('players').columns(['world', 'seen_at']),
    db.schema.createTable('secrets').addColumn('name', 'text', primary).addColumn('hash', 'text', required),
  ];
  for (const statement of statements) await statement.execute();
}

async function addGuards(db: Database): Promise<void> {
  const unguarded = (column: ColumnDefinitionBuilder) => required(column).defaultTo('{"lock":null,"sanctions":[]}');
  await db.schema.alterTable('worlds').addColumn('guard', 'text', unguarded).execute();
}

async function addRequestsAndLeases(db: Database): Promise<void> {
  const statements = [
    tableOfWorld(db, 'requests')
      .addColumn('key', 'text', required)
      .addColumn('edit', 'integer', required)
      .addColumn('skipped', 'integer', required)
      .addPrimaryKeyConstraint('requests_key', ['world', 'key']),
    db.schema
      .createTable('nodes')
      .addColumn('id', 'text', primary)
      .addColumn('url', 'text', required)
      .addColumn('expires_at', 'double precision', required),
    db.schema
      .createTable('leases')
      .addColumn('name', 'text', primary)
      .addColumn('node', 'text')
      .addColumn('fence', 'bigint', required)
      .addColumn('players', 'integer', required)
      .addColumn('expires_at', 'double precision', required)
      // This makes the fence a key. Raising it then waits for writes that hold it, and a renewal does not.
      .addUniqueConstraint('leases_fence', ['name', 'fence']),
  ];
  for (const statement of statements) await statement.execute();
}
