/** What one connection is owed. It notes entities and not states, so a slow reader skips to the newest. */
import { TokenBucket } from '../../session/token-bucket.ts';
import { ASKS_PER_SECOND, type ExactState } from '../control.ts';
import { encodeRelayFrame, entryBytes, type RelayEntry, type RelayFrame } from '../frames.ts';
import type { Member, Table, TableEntity } from './table.ts';

const ASK_BURST_SECONDS = 5;
/** Long enough for a full state that was captured before a welcome to have reached the host. */
const FRESH_FULLS_MS = 3000;

export class Downlink {
  /** The newest owner frame. */
  heardSequence = -1;
  readonly answers: boolean[] = [];
  readonly askRate: TokenBucket;
  private readonly member: Member;
  private readonly table: Table;
  private sequence = 0;
  private ping: { sentAtMs: number; receivedAtMs: number } | null = null;
  /** Longest waiting first. */
  private readonly due = new Set<TableEntity>();
  private readonly welcomedAtMs: number;
  private readonly refreshed = new Set<number>();
  private readonly freshFulls = new Set<TableEntity>();

  constructor(member: Member, table: Table) {
    this.member = member;
    this.table = table;
    this.welcomedAtMs = table.nowMs;
    this.askRate = new TokenBucket(ASKS_PER_SECOND * 2, ASK_BURST_SECONDS, table.nowMs);
  }

  pinged(sentAtMs: number): void {
    this.ping = { sentAtMs, receivedAtMs: this.table.nowMs };
  }

  noteState(entity: TableEntity): void {
    if (entity.owner !== this.member) this.due.add(entity);
  }

  /** The full states in a welcome can be half a second old, so a newcomer is also sent those that catch up with it. */
  noteFull(entity: TableEntity, capturedAtMs: number): void {
    const isNewcomer = this.table.nowMs - this.welcomedAtMs < FRESH_FULLS_MS;
    if (!isNewcomer || entity.owner === this.member || this.refreshed.has(entity.number)) return;
    this.freshFulls.add(entity);
    if (capturedAtMs >= this.welcomedAtMs) this.refreshed.add(entity.number);
  }

  forget(removed: readonly number[]): void {
    if (removed.length === 0) return;
    for (const entity of this.due) if (!this.table.byNumber.has(entity.number)) this.due.delete(entity);
  }

  takeFreshFulls(): ExactState[] {
    const exacts = [...this.freshFulls].map((entity) => entity.fullOnly);
    this.freshFulls.clear();
    return exacts;
  }

  /** Null when there is nothing to say. */
  takeFrame(maxBytes: number): Uint8Array | null {
    const hostMs = Math.round(this.table.nowMs);
    const { ping } = this;
    const echo: RelayFrame['echo'] = ping && { sentAtMs: ping.sentAtMs, heldMs: hostMs - ping.receivedAtMs };
    const entries = this.takeEntries(hostMs, maxBytes);
    this.ping = null;
    if (!echo && entries.length === 0) return null;
    return encodeRelayFrame({ sequence: this.sequence++, hostMs, echo, entries });
  }

  /** What players control goes first, in up to half of the frame. Then all take turns. */
  private takeEntries(hostMs: number, maxBytes: number): RelayEntry[] {
    const entries: RelayEntry[] = [];
    let bytes = 0;
    const fill = (upToBytes: number, onlyPossessed: boolean) => {
      for (const entity of this.due) {
        if (bytes >= upToBytes) return;
        if (onlyPossessed && !entity.possessor) continue;
        this.due.delete(entity);
        const { number, epoch, latest } = entity;
        if (latest?.epoch !== epoch) continue;
        entries.push({ number, epoch, state: latest.state, input: latest.input, ageMs: hostMs - latest.capturedAtMs });
        bytes += entryBytes(latest);
      }
    };
    fill(maxBytes / 2, true);
    fill(maxBytes, false);
    return entries;
  }
}
