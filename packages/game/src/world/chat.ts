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

export class Chat {
  private readonly room: Room<Sandbox>;
  private readonly layout: Layout;
  private readonly maxLength: number;
  /** By identity, so that more tabs or a rejoin gain nothing: the step at which a whole burst is allowed again. */
  private readonly restedAt = new Map<string, number>();

  constructor(room: Room<Sandbox>, layout: Layout, maxLength: number) {
    this.room = room;
    this.layout = layout;
    this.maxLength = maxLength;
  }

  /** Throws a Refusal that says why not. */
  say(player: Player<Sandbox>, given: string): void {
    const identity = identityIn(player.profile);
    const text = cleanLine(given);
    if (this.layout.isUnder('mute', identity)) throw new Refusal('The owner has muted you.');
    this.checkText(text);
    this.spend(identity);
    this.room.say(text, { from: player });
  }

  private checkText(text: string): void {
    const { chat, phrases } = this.layout.settings;
    if (chat === 'off') throw new Refusal('Chat is off in this world.');
    if (EMOJI.includes(text) || phrases.includes(text)) return;
    if (chat === 'presets')
      throw new Refusal('Only the emoji and phrases of the quick chat can be sent in this world.');
    if (!text) throw new Refusal('There is nothing in that line to show.');
    if (countCharacters(text) > this.maxLength)
      throw new Refusal(`A line can have at most ${this.maxLength} characters.`);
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
