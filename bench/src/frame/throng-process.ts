/** Bots in every avatar, who walk, run and jump near one point. They are the built ones, which cost less than the source. */
import process from 'node:process';
import { AVATARS } from '@wingyard/art/catalog';
import { seededRandom } from '@wingyard/net/testing';
import type * as BotModule from '../../../apps/server/src/bot.ts';

/** Further out than this, a bot turns back. */
const ROAM_M = 7;
const TURN_EVERY_MS = 1500;

const { joinBot }: typeof BotModule = await import(new URL('../../../dist/bot.js', import.meta.url).href);
const [url = '', ...numbers] = process.argv.slice(2);
const [count = 0, centreX = 0, centreZ = 0] = numbers.map(Number);
const random = seededRandom(2);
const bots: BotModule.Bot[] = [];

function wander(bot: BotModule.Bot): void {
  const [x, , z] = bot.state().me?.position ?? [centreX, 0, centreZ];
  const isFar = Math.hypot(centreX - x, centreZ - z) > ROAM_M;
  const look = isFar ? Math.atan2(centreX - x, centreZ - z) + random() - 0.5 : random() * 2 * Math.PI;
  bot.setControls({ forward: 1, look, run: random() < 0.2, jump: random() < 0.1 });
}

process.once('disconnect', () => process.exit());
while (bots.length < count) {
  const avatar = AVATARS[bots.length % AVATARS.length]?.id;
  bots.push(await joinBot(url, { name: `Player ${bots.length + 1}`, avatar }));
}
setInterval(() => bots.forEach(wander), TURN_EVERY_MS);
process.send?.('joined');
