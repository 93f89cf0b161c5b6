/**
 * A map that the host owns and every client holds in full. Each change raises its revision, so a client that
 * comes back is sent only what it missed.
 */
import type { Member } from '../schema.ts';
import { BitReader, BitWriter } from '../wire/bits.ts';
import { text } from '../wire/discrete-fields.ts';
import type { AnyValues } from '../wire/field.ts';

/** A client that missed more removals than this is sent the whole collection. */
const REMEMBERED_REMOVALS = 4096;
const keyField = text({ maxLength: 128 });

/** The host's side. Values are rounded copies: change one by setting it again. Keys have up to 128 characters. */
export interface Collection<T> extends Iterable<[string, Readonly<T>]> {
  readonly size: number;
  get(key: string): Readonly<T> | undefined;
  set(key: string, value: T): void;
  delete(key: string): void;
}

export class HostCollection implements Collection<AnyValues> {
  private readonly member: Member;
  private readonly entries = new Map<string, { value: AnyValues; revision: number; encoded: Uint8Array }>();
  private readonly removedAt = new Map<string, number>();
  private readonly unsent = new Set<string>();
  private revision = 0;
  private oldestUsableRevision = 0;

  constructor(member: Member) {
    this.member = member;
  }

  get size(): number {
    return this.entries.size;
  }

  *[Symbol.iterator](): Iterator<[string, AnyValues]> {
    for (const [key, { value }] of this.entries) yield [key, value];
  }

  get(key: string): AnyValues | undefined {
    return this.entries.get(key)?.value;
  }

  set(key: string, given: AnyValues): void {
    const value = this.member.record.round(given);
    const encoded = this.encodeEntry(key, value);
    this.entries.set(key, { value, encoded, revision: ++this.revision });
    this.removedAt.delete(key);
    this.unsent.add(key);
  }

  delete(key: string): void {
    if (!this.entries.delete(key)) return;
    this.removedAt.set(key, ++this.revision);
    this.unsent.add(key);
    for (const [oldestKey, revision] of this.removedAt) {
      if (this.removedAt.size <= REMEMBERED_REMOVALS) break;
      this.removedAt.delete(oldestKey);
      this.oldestUsableRevision = revision;
    }
  }

  /** What changed since the last call, for every client that is up to date. */
  takeChanges(): Uint8Array | null {
    if (this.unsent.size === 0) return null;
    const changes = this.encodeChanges(this.unsent, false);
    this.unsent.clear();
    return changes;
  }

  /** What a client at `revision` lacks. Null stands for a client with nothing. */
  changesSince(revision: number | null): Uint8Array {
    const usable = revision !== null && revision >= this.oldestUsableRevision && revision <= this.revision;
    if (!usable) return this.encodeChanges(this.entries.keys(), true);
    const keys: string[] = [];
    for (const [key, removedAt] of this.removedAt) if (removedAt > revision) keys.push(key);
    for (const [key, entry] of this.entries) if (entry.revision > revision) keys.push(key);
    return this.encodeChanges(keys, false);
  }

  /** Entries are coded once and byte-aligned, so a welcome is a run of copies that compresses well. */
  private encodeEntry(key: string, value: AnyValues | null): Uint8Array {
    const out = new BitWriter();
    keyField.write(out, key);
    out.bits(value ? 1 : 0, 8);
    if (value) this.member.record.write(out, value);
    return out.finish();
  }

  private encodeChanges(keys: Iterable<string>, isWhole: boolean): Uint8Array {
    const out = new BitWriter();
    out.varint(this.member.index);
    out.varint(this.revision);
    out.bits(isWhole ? 1 : 0, 8);
    for (const key of keys) out.bytes(this.entries.get(key)?.encoded ?? this.encodeEntry(key, null));
    return out.view();
  }
}

/** A client's side. */
export class CollectionReplica {
  readonly values = new Map<string, AnyValues>();
  revision = 0;
  readonly member: Member;

  constructor(member: Member) {
    this.member = member;
  }

  /** Applies a changes message, after its collection's index, and returns the keys whose values now differ. */
  apply(payload: Uint8Array): string[] {
    const input = new BitReader(payload);
    const revision = input.varint();
    const isWhole = input.bits(8) === 1;
    const changes = new Map<string, AnyValues | null>();
    if (isWhole) for (const key of this.values.keys()) changes.set(key, null);
    while (input.bitsLeft > 0) {
      changes.set(keyField.read(input), input.bits(8) === 1 ? this.member.record.read(input) : null);
      input.skip(input.bitsLeft % 8);
    }
    this.revision = revision;
    return [...changes].filter(([key, value]) => this.store(key, value)).map(([key]) => key);
  }

  private store(key: string, value: AnyValues | null): boolean {
    if (value === null) return this.values.delete(key);
    const held = this.values.get(key);
    if (held && this.member.record.equals(held, value)) return false;
    this.values.set(key, value);
    return true;
  }
}
