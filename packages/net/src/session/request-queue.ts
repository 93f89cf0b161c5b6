import type { Schema } from '../schema.ts';
import { decode, encode } from '../wire/compound-fields.ts';
import type { AnyValues } from '../wire/field.ts';
import type { Allowance } from './allowance.ts';
import { MESSAGE_HEAD_BYTES } from './channel.ts';
import { Refusal } from './close-reason.ts';
import { Outcome, reply, splitPrefix, withPrefix } from './messages.ts';
import { REQUEST_WINDOW } from './request-ledger.ts';

const MAX_WAITING_REQUESTS = 256;
const ID_BYTES = 7;

interface Request {
  readonly index: number;
  readonly body: Uint8Array;
  resolve(result: AnyValues): void;
  reject(error: Error): void;
}

/** A client's requests, from the call until the reply, across reconnections. */
export class RequestQueue {
  private readonly schema: Schema;
  private readonly unsent: Request[] = [];
  private readonly unanswered = new Map<number, Request>();
  private toResend: Uint8Array[] = [];
  private nextId = 1;

  constructor(schema: Schema) {
    this.schema = schema;
  }

  add(name: PropertyKey, ask: AnyValues): Promise<AnyValues> {
    return new Promise((resolve, reject) => {
      if (this.unsent.length >= MAX_WAITING_REQUESTS) {
        throw new RangeError(`${MAX_WAITING_REQUESTS} requests are waiting already. Await some before making more.`);
      }
      const { index, record } = this.schema.asks.named(name);
      this.unsent.push({ index, body: withPrefix(index, encode(record, ask)), resolve, reject });
    });
  }

  /** True while some request has not gone over this connection. */
  get isWaiting(): boolean {
    return this.toResend.length > 0 || this.unsent.length > 0;
  }

  /** The next payload, if one may go now. */
  takeSendable(allowance: Allowance): Uint8Array | null {
    const resend = this.toResend[0];
    if (resend) return allowance.spend(resend.length) ? (this.toResend.shift() as Uint8Array) : null;

    const request = this.unsent[0];
    if (!request || this.unanswered.has(this.nextId - REQUEST_WINDOW)) return null;
    if (request.body.length + ID_BYTES + MESSAGE_HEAD_BYTES > allowance.maxMessageBytes) {
      this.unsent.shift();
      request.reject(new RangeError(`The request is over the host's limit of ${allowance.maxMessageBytes} bytes.`));
      return this.takeSendable(allowance);
    }
    if (!allowance.spend(request.body.length)) return null;
    this.unsent.shift();
    this.unanswered.set(this.nextId, request);
    return withPrefix(this.nextId++, request.body);
  }

  /** The same session knows which requests it has run, so all that are unanswered can go again. */
  resumed(): void {
    this.toResend = [...this.unanswered].map(([id, request]) => withPrefix(id, request.body));
  }

  /** A new session cannot tell whether the old one ran a request, so none is sent twice. */
  restarted(lastId: number): void {
    const error = new Error('The session ended before the reply came. The request may or may not have taken effect.');
    for (const request of this.unanswered.values()) request.reject(error);
    this.unanswered.clear();
    this.toResend = [];
    this.nextId = lastId + 1;
  }

  close(): void {
    this.restarted(0);
    for (const request of this.unsent.splice(0)) request.reject(new Error('The client is closed.'));
  }

  receiveReply(payload: Uint8Array): void {
    const { prefix: id, rest } = splitPrefix(payload);
    const { outcome, message, data } = decode(reply, rest);
    const request = this.unanswered.get(id);
    if (!request) return;
    if (outcome === Outcome.done) request.resolve(decode(this.schema.replies.at(request.index).record, data));
    else request.reject(outcome === Outcome.refused ? new Refusal(message) : new Error(message));
    this.unanswered.delete(id);
  }
}
