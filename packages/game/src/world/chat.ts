/** Decides whether a line may be said, and passes it to everyone in the world. */
import { type Player, Refusal, type Room } from '@wingyard/net';
import { STEP_HZ } from '../movement/grids.ts';
import { EMOJI } from '../protocol/chat.ts';
import { cleanLine, countCharacters } from '../protocol/names.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import type { Layout } from '../site/layout.ts';
import { identityIn } from './identity.ts';

const BURST_LINES = 5;
const SECONDS_A_LINE = 2;
const STEPS_A_LINE = SECONDS_A_LINE * STEP_HZ;
/** Chat is never dropped and an identity costs nothing, so only a limit on all of it protects a slow listener. */
const ROOM_UNITS_A_SECOND = 2000;
const ROOM_BURST_STEPS = 10 * STEP_HZ;
/** A line costs its UTF-16 length, and this. */
const UNITS_A_LINE = 30;

export class Chat {
  private readonly room: Room<Sandbox>;
  private readonly layout: Layout;
  private readonly maxLength: number;
  /** By identity, so that more tabs gain nothing: the step at which a whole burst is allowed again. */
  private readonly restedAt = new Map<string, number>();
  private roomRestedAt = 0;

  constructor(room: Room<Sandbox>, layout: Layout, maxLength: number) {
    this.room = room;
    this.layout = layout;
    this.maxLength = maxLength;
  }

  /** Throws a Refusal that says why not. */
  say(player: Player<Sandbox>, given: string): void {
    const identity = identityIn(player.profile);
    this.spend(identity);
    const text = cleanLine(given);
    if (this.layout.isUnder('mute', identity)) throw new Refusal('The owner has muted you.');
    this.checkText(text);
    this.spendOfRoom(text);
    this.room.say(text, { from: player });
  }

  private checkText(text: string): void {
    const { chat, phrases } = this.layout.settings;
    if (chat === 'off') throw new Refusal('Chat is off in this world.');
    if (EMOJI.includes(text) || phrases.includes(text)) return;
    if (chat === 'presets')
      throw new Refusal('Only the emoji and phrases of the quick chat can be sent in this world.');
    if (!text) throw new Refusal('There is nothing in that line to show.');
    if (countCharacters(text, this.maxLength + 1) > this.maxLength)
      throw new Refusal(`A line can have at most ${this.maxLength} characters.`);
  }

  private spendOfRoom(text: string): void {
    const { step } = this.room;
    const restedAt = Math.max(this.roomRestedAt, step) + ((text.length + UNITS_A_LINE) / ROOM_UNITS_A_SECOND) * STEP_HZ;
    if (restedAt - step > ROOM_BURST_STEPS)
      throw new Refusal('This world is at its limit of chat. Try again in a moment.');
    this.roomRestedAt = restedAt;
  }

  private spend(identity: string): void {
    const { step } = this.room;
    for (const [other, restedAt] of this.restedAt) if (restedAt <= step) this.restedAt.delete(other);
    const restedAt = (this.restedAt.get(identity) ?? step) + STEPS_A_LINE;
    if (restedAt - step > BURST_LINES * STEPS_A_LINE) {
      throw new Refusal(
        `Slow down: the limit is ${BURST_LINES} lines at once, then one every ${SECONDS_A_LINE} seconds.`,
      );
    }
    this.restedAt.set(identity, restedAt);
  }
}
