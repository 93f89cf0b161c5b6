import { AVATARS } from '@wingyard/art/catalog';
import { type GhostView, inOrderOfId, type PlayerView, type VehicleView, type WorldView } from '@wingyard/game';
import { check, key, numberFrom, oneOf, password, text, wholeNumberFrom } from '../settings/rules.ts';
import { findWorld, unlockWorld } from './ask-server.ts';
import type { Bot, BotOptions, BotState, HeardLine, SeenGhost, SeenPlayer, SeenVehicle } from './bot-types.ts';
import { enterWorld, JOIN_TIMEOUT_SECONDS, whereIs } from './enter-world.ts';
import { Pilot } from './pilot.ts';
import { onTick } from './ticker.ts';
import { readWorldAddress } from './world-address.ts';

const MAX_HEARD_LINES = 200;

const secret = { ...text('1 to 64 ASCII letters, digits and punctuation marks', /^[!-~]{1,64}$/), isSecret: true };

/**
 * Joins the world at a link, such as `http://127.0.0.1:3000` or `http://127.0.0.1:3000/w/main`.
 * Resolves once the bot stands in the world, or rejects with the reason why it cannot.
 */
export async function joinBot(url: string, options: BotOptions = {}): Promise<Bot> {
  const address = readWorldAddress(url);
  const givenKey = options.key || address.key;
  const entrance = {
    key: givenKey && check('key', givenKey, key),
    name: check('name', options.name ?? 'Bot', text('text that is not empty')),
    avatar: check('avatar', options.avatar ?? 'robot', oneOf(AVATARS.map(({ id }) => id))),
    secret: options.secret === undefined ? undefined : check('secret', options.secret, secret),
    leavesGhost: true,
    timeoutSeconds: check('timeoutSeconds', options.timeoutSeconds ?? JOIN_TIMEOUT_SECONDS, numberFrom(0.1, 3600)),
  };
  const givenPassword = options.password && check('password', options.password, password);
  await findWorld(address, entrance);
  const pass = givenPassword && (await unlockWorld(address, givenPassword, entrance));
  const view = await enterWorld(address, { ...entrance, pass });
  const heard = listenTo(view);
  const pilot = new Pilot();
  pilot.setControls({ look: view.me?.yaw });

  const nextControls = () => pilot.nextStep(whereIs(view));
  const stopTicking = onTick(() => {
    view.update(nextControls);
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
      if (view.me?.vehicle) throw new Error('The bot is in a vehicle. Press `exit` first.');
      await pilot.walkTo(target, walkOptions);
    },
    async board(vehicleId = view.boardable?.id) {
      if (vehicleId === undefined) throw new Error('No vehicle with a free seat is within reach.');
      pilot.abandonWalk('the bot asked for a seat');
      const refusal = await view.board(check('vehicleId', vehicleId, wholeNumberFrom(1, 2 ** 32 - 1)));
      if (refusal !== null) throw new Error(refusal);
      view.update(nextControls);
    },
    edit: async (edit) => view.edit(edit),
    undo: async (edit) => view.undo(check('edit', edit, wholeNumberFrom(1, 2 ** 32 - 1))),
    async say(line) {
      const refusal = await view.say(check('text', line, text('text that is not empty')));
      if (refusal !== null) throw new Error(refusal);
    },
    heard: () => structuredClone(heard),
    objects: () => structuredClone(inOrderOfId(view.objects.values())),
    state: () => stateOf(view),
    leave() {
      view.leave();
      finish('the bot left');
    },
  };
}

/** The list is kept up to date. */
function listenTo(view: WorldView): HeardLine[] {
  const lines: HeardLine[] = [];
  view.onChat((line) => {
    lines.push({ from: line.from.id, name: line.from.name, text: line.text });
    if (lines.length > MAX_HEARD_LINES) lines.shift();
  });
  return lines;
}

function stateOf(view: WorldView): BotState {
  const isGone = view.connection === 'closed';
  return {
    connection: view.connection,
    closeReason: view.closeReason?.message ?? null,
    me: view.me?.inView && !isGone ? copyOf(view.me) : null,
    players: isGone ? [] : [...view.players.values()].map(copyOf),
    vehicles: [...view.vehicles.values()].map(copyOfVehicle),
    ghosts: [...view.ghosts.values()].map(copyOfGhost),
  };
}

function copyOf({ id, name, position, yaw, animation, status, inView, vehicle }: PlayerView): SeenPlayer {
  return { id, name, position: [...position], yaw, animation, status, visible: inView && vehicle === null, vehicle };
}

function copyOfGhost({ name, avatar, position, yaw, seenAt }: GhostView): SeenGhost {
  return { name, avatar, position: [...position], yaw, seenAt };
}

function copyOfVehicle({ id, kind, position, rotation, scale, speed, driver, passenger }: VehicleView): SeenVehicle {
  return { id, kind, position: [...position], rotation: [...rotation], scale, speed, driver, passenger };
}
