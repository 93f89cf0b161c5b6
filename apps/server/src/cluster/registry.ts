/**
 * One node's dealings with the tables `nodes` and `leases`. Each is a single statement, so a node that is paused between
 * two holds no lock.
 */
import type { Duplex } from 'node:stream';
import pg from 'pg';
import { DATABASE_STARTED, DATABASE_NOW as NOW } from '../store/postgres/clock.ts';
import { causeOf, connectionOptions } from '../store/postgres/connection.ts';
import { databaseUnreachable } from '../store/postgres/postgres-database.ts';
import { Directory, type LeaseEntry, type NodeEntry } from './directory.ts';

export const LEASE_SECONDS = 8;

const RENEW_WITHIN_MS = 3000;
/** A claim may wait 5 s for a paused holder's transaction to be ended. */
const CLAIM_WITHIN_MS = 7000;
/** A dead node's row is deleted after this, by the next node that leaves. */
const FORGET_AFTER_SECONDS = 3600;

const EXPIRY = `${NOW} + ${LEASE_SECONDS}`;
/** After an outage every lease looks lapsed, and its holder gets one period to renew it. `$1` is true after our own. */
const IS_GRACE = `($1 or ${NOW} < ${DATABASE_STARTED} + ${LEASE_SECONDS})`;

const RENEW = `
  with announced as (
    insert into nodes (id, url, expires_at) values ($1, $2, ${EXPIRY})
    on conflict (id) do update set expires_at = excluded.expires_at
  )
  update leases set expires_at = ${EXPIRY}, players = held.players
  from json_to_recordset($3) as held (name text, fence bigint, players integer)
  where leases.name = held.name and leases.fence = held.fence and leases.node = $1
  returning leases.name`;

const READ = `
  select
    (select coalesce(json_agg(json_build_object('id', id, 'url', url, 'isAlive', expires_at > ${NOW})), '[]')
      from nodes where expires_at > ${NOW} or ${IS_GRACE}) as nodes,
    (select coalesce(json_agg(json_build_object('name', name, 'node', node, 'players', players)), '[]')
      from leases where node is not null and (expires_at > ${NOW} or ${IS_GRACE})) as leases`;

// A node may take its own again: it may never have heard that an earlier claim went through.
const CLAIM = `
  insert into leases (name, node, fence, players, expires_at) values ($2, $3, 1, 0, ${EXPIRY})
  on conflict (name) do update set node = $3, fence = leases.fence + 1, players = 0, expires_at = ${EXPIRY}
  where leases.node is null or leases.node = $3 or (leases.expires_at <= ${NOW} and not ${IS_GRACE})
  returning fence`;

const RELEASE = 'update leases set node = null where name = $1 and fence = $2';

const LEAVE = `
  with released as (update leases set node = null where node = $1)
  delete from nodes where id = $1 or expires_at < ${NOW} - ${FORGET_AFTER_SECONDS}`;

export interface Lease {
  readonly name: string;
  /** Rises with each claim of that name. */
  readonly fence: number;
}

export class Registry {
  private readonly self: Pick<NodeEntry, 'id' | 'url'>;
  /** Apart from the other, so that a renewal never waits behind a claim. */
  private readonly renewing: pg.Pool;
  private readonly claiming: pg.Pool;
  private readonly streams = new Set<Duplex>();

  constructor(databaseUrl: string, self: Pick<NodeEntry, 'id' | 'url'>) {
    this.self = self;
    this.renewing = openPool(databaseUrl, RENEW_WITHIN_MS, 1);
    this.claiming = openPool(databaseUrl, CLAIM_WITHIN_MS, 2);
    for (const pool of [this.renewing, this.claiming])
      pool.on('connect', (client) => this.track(client as unknown as pg.Client));
  }

  /** Announces this node too. Gives the names of the leases that are still its own. */
  async renew(held: readonly (Lease & { players: number })[]): Promise<Set<string>> {
    const rows = await ask<{ name: string }>(this.renewing, RENEW, [this.self.id, this.self.url, JSON.stringify(held)]);
    return new Set(rows.map(({ name }) => name));
  }

  async read(isGrace: boolean): Promise<Directory> {
    const [found] = await ask<{ nodes: NodeEntry[]; leases: LeaseEntry[] }>(this.renewing, READ, [isGrace]);
    return new Directory(found?.nodes, found?.leases);
  }

  /** Null if another node has it. */
  async claim(name: string, isGrace: boolean): Promise<Lease | null> {
    const [won] = await ask<{ fence: number }>(this.claiming, CLAIM, [isGrace, name, this.self.id]);
    return won ? { name, fence: won.fence } : null;
  }

  async release({ name, fence }: Lease): Promise<void> {
    await ask(this.claiming, RELEASE, [name, fence]);
  }

  /** Releases all of this node's leases. */
  async leave(): Promise<void> {
    await ask(this.renewing, LEAVE, [this.self.id]);
  }

  async close(): Promise<void> {
    await Promise.all([this.renewing.end(), this.claiming.end()]);
    // A database that has gone silent never says goodbye, and its sockets would keep the process alive.
    for (const stream of this.streams) stream.destroy();
  }

  private track({ connection: { stream } }: pg.Client): void {
    this.streams.add(stream.once('close', () => this.streams.delete(stream)));
  }
}

function openPool(url: string, answerWithinMs: number, max: number): pg.Pool {
  // The database gives up too, so that a statement does not take effect long after this node has.
  const pool = new pg.Pool({ ...connectionOptions(url, answerWithinMs), statement_timeout: answerWithinMs, max });
  // An idle connection has broken. The pool drops it, and the next query reports the outage.
  return pool.on('error', () => {});
}

async function ask<Row extends object>(pool: pg.Pool, sql: string, parameters: unknown[]): Promise<Row[]> {
  try {
    return (await pool.query<Row>(sql, parameters)).rows;
  } catch (error) {
    throw databaseUnreachable(causeOf(error));
  }
}
