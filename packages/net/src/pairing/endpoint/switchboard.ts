/** The pairing endpoint: it lists hosts by room code, and joins each guest to its host. It stores nothing. */
import type { Cancel, Clock, Random } from '../../clock.ts';
import type { Link } from '../../link/link.ts';
import { versionMismatch } from '../../lobby/check-hello.ts';
import type { CloseReason } from '../../session/close-reason.ts';
import { makeToken } from '../../session/messages.ts';
import { type Message, outOfPlace, PAIRING_VERSION } from '../messages.ts';
import { PairingLine, refuseLine } from '../pairing-line.ts';
import { HOST_ABSENT } from '../reasons.ts';
import { codeOf } from '../room-code.ts';
import { Call, type CallContext } from './call.ts';
import { Listing } from './listing.ts';
import { pairingSettings, type SwitchboardOptions } from './settings.ts';

const OPEN_WITHIN_MS = 5000;
const MAX_ARRIVALS = 1000;

const SHUTDOWN: CloseReason = { code: 'shutdown', message: 'The pairing server is shutting down.' };
const SILENT: CloseReason = { code: 'silent', message: `Nothing was asked within ${OPEN_WITHIN_MS} ms.` };
const REPLACED: CloseReason = { code: 'replaced', message: 'This game is now hosted from another tab.' };
const RANG_OFF: CloseReason = { code: 'lost', message: 'The guest has gone.' };
const RUSHED: CloseReason = { code: 'busy', message: 'Too many are calling this host at once.' };

const atLimit = (limit: string): CloseReason => ({ code: 'busy', message: `The server is at its limit of ${limit}.` });

export class Switchboard {
  private readonly context: CallContext;
  private readonly random: Random;
  private readonly arrivals = new Map<PairingLine, Cancel>();
  private readonly listings = new Map<string, Listing>();
  private readonly calls = new Map<string, Call>();
  private isClosed = false;

  constructor(options: SwitchboardOptions, clock: Clock, random: Random) {
    this.context = { clock, settings: pairingSettings(options), relays: new Set() };
    this.random = random;
  }

  accept(link: Link): void {
    if (this.isClosed) refuseLine(link, SHUTDOWN);
    else if (this.arrivals.size >= MAX_ARRIVALS) refuseLine(link, atLimit(`${MAX_ARRIVALS} arrivals`));
    else this.awaitOpening(link);
  }

  close(): void {
    this.isClosed = true;
    for (const line of this.arrivals.keys()) this.turnAway(line, SHUTDOWN);
    for (const call of this.calls.values()) call.end(SHUTDOWN);
    for (const listing of this.listings.values()) listing.end(SHUTDOWN);
  }

  private awaitOpening(link: Link): void {
    let hasVersion = false;
    const line: PairingLine = new PairingLine(link, {
      message: (message) => {
        if (hasVersion) this.route(line, message);
        else this.checkVersion(line, message);
        hasVersion = true;
      },
      closed: () => this.arrived(line),
    });
    const cancel = this.context.clock.after(OPEN_WITHIN_MS, () => this.turnAway(line, SILENT));
    this.arrivals.set(line, cancel);
  }

  private checkVersion(line: PairingLine, message: Message): void {
    if (message.type !== 'version') throw outOfPlace(message);
    if (message.version === PAIRING_VERSION) return;
    this.turnAway(line, versionMismatch('pairing', message.version, PAIRING_VERSION));
  }

  private arrived(line: PairingLine): void {
    this.arrivals.get(line)?.();
    this.arrivals.delete(line);
  }

  private turnAway(line: PairingLine, reason: CloseReason): void {
    this.arrived(line);
    line.close(reason);
  }

  private route(line: PairingLine, message: Message): void {
    this.arrived(line);
    if (message.type === 'host') this.list(line, codeOf(message.secret));
    else if (message.type === 'call') this.ring(line, this.listings.get(message.code));
    else if (message.type === 'answer') this.answer(line, this.calls.get(message.ticket));
    else throw outOfPlace(message);
  }

  /** The newest connection wins, since the one before may be dead without anyone knowing. */
  private list(line: PairingLine, code: string): void {
    const { clock, settings } = this.context;
    this.listings.get(code)?.end(REPLACED);
    if (this.listings.size >= settings.maxHosts) line.close(atLimit(`${settings.maxHosts} hosts`));
    else this.listings.set(code, new Listing(line, clock, () => this.listings.delete(code)));
  }

  private ring(guest: PairingLine, listing: Listing | undefined): void {
    const { maxCallsPerHost } = this.context.settings;
    if (!listing) guest.close(HOST_ABSENT);
    else if (listing.calls.size >= maxCallsPerHost) guest.close(atLimit(`${maxCallsPerHost} guests for one host`));
    else if (!listing.takeRing()) guest.close(RUSHED);
    else this.place(guest, listing);
  }

  private place(guest: PairingLine, listing: Listing): void {
    const ticket = makeToken(this.random);
    const call = new Call(guest, this.context, () => {
      this.calls.delete(ticket);
      listing.calls.delete(ticket);
    });
    this.calls.set(ticket, call);
    listing.ring(ticket, call);
  }

  private answer(host: PairingLine, call: Call | undefined): void {
    if (call?.isRinging) call.answer(host);
    else host.close(RANG_OFF);
  }
}
