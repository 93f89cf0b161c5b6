import { AVATARS } from '@wingyard/art/catalog';
import type { PlayerView, WorldView } from '@wingyard/game';
import { check, numberFrom, oneOf, text } from '../settings/rules.ts';
import type { Bot, BotOptions, BotState, SeenPlayer } from './bot-types.ts';
import { enterWorld, JOIN_TIMEOUT_SECONDS, whereIs } from './enter-world.ts';
import { findWorld } from './find-world.ts';
import { Pilot } from './pilot.ts';
import { onTick } from './ticker.ts';
import { readWorldAddress } from './world-address.ts';

/**
 * Joins the world at a link, such as `http://127.0.0.1:3000` or `http://127.0.0.1:3000/w/main`.
 * Resolves once the bot stands in the world, or rejects with the reason why it cannot.
 */
export async function joinBot(url: string, options: BotOptions = {}): Promise<Bot> {
  const address = readWorldAddress(url);
  const entrance = {
    name: check('name', options.name ?? 'Bot', text('text that is not empty')),
    avatar: check('avatar', options.avatar ?? 'robot', oneOf(AVATARS.map(({ id }) => id))),
    timeoutSeconds: check('timeoutSeconds', options.timeoutSeconds ?? JOIN_TIMEOUT_SECONDS, numberFrom(0.1, 3600)),
  };
  await findWorld(address, entrance.timeoutSeconds);
  const view = await enterWorld(address, entrance);
  const pilot = new Pilot();
  pilot.setControls({ look: view.me?.yaw });

  const stopTicking = onTick(() => {
    view.update(() => pilot.nextStep(whereIs(view)));
    if (view.connection === 'closed') finish(`the connection closed (${view.closeReason?.message})`);
  });

  function finish(cause: string): void {
    stopTicking();
    pilot.abandonWalk(cause);
  }

  return {
    setControls: (controls) => pilot.setControls(controls),
    async walkTo(target, walkOptions) {
      if (view.connection === 'closed') throw new Error('The bot is no longer in the world.');
      await pilot.walkTo(target, walkOptions);
    },
    state: () => stateOf(view),
    leave() {
      view.leave();
      finish('the bot left');
    },
  };
}

function stateOf(view: WorldView): BotState {
  const isGone = view.connection === 'closed';
  return {
    connection: view.connection,
    closeReason: view.closeReason?.message ?? null,
    me: view.me?.inView && !isGone ? copyOf(view.me) : null,
    players: isGone ? [] : [...view.players.values()].map(copyOf),
  };
}

function copyOf({ id, name, position, yaw, animation, status, inView }: PlayerView): SeenPlayer {
  return { id, name, position: [...position], yaw, animation, status, visible: inView };
}
