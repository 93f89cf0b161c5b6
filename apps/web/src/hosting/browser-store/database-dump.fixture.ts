/** The whole database as JSON, and back. It knows nothing of the store, so that it can stand in for any release. */
import { openDB } from 'idb';

const NAME = 'wingyard';

const packBytes = (_, value) =>
  value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value;
const unpackBytes = (_, value) => (value?.base64 ? new Uint8Array(Buffer.from(value.base64, 'base64')) : value);

export async function dumpDatabase() {
  const database = await openDB(NAME);
  const tables = {};
  for (const name of database.objectStoreNames) tables[name] = await dumpTable(database.transaction(name).store);
  database.close();
  return JSON.parse(JSON.stringify({ version: database.version, tables }, packBytes));
}

async function dumpTable(table) {
  const indexes = Object.fromEntries([...table.indexNames].map((name) => [name, table.index(name).keyPath]));
  const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()]);
  return { indexes, rows: keys.map((key, row) => ({ key, value: values[row] })) };
}

export async function restoreDatabase(dump) {
  const { version, tables } = JSON.parse(JSON.stringify(dump), unpackBytes);
  const database = await openDB(NAME, version, {
    upgrade(created) {
      for (const [name, { indexes, rows }] of Object.entries(tables)) {
        const table = created.createObjectStore(name);
        for (const [index, keyPath] of Object.entries(indexes)) table.createIndex(index, keyPath);
        for (const { key, value } of rows) table.put(value, key);
      }
    },
  });
  database.close();
}
