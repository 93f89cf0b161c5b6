/** Wingyard's own room and client, with physics on the side that reads the damaged frames. */
import { type Controls, joinWorld, NEUTRAL_CONTROLS, type WorldView, worldRoom } from '@wingyard/game';
import { loadPhysics, type Physics } from '@wingyard/game/physics';
import { DamagedScenery } from '../../../packages/game/src/replica/scenery-checks.ts';
import type { Dice } from '../dice.ts';
import { FURNISHING, OWNER, sampleWorld, WORLD } from '../samples/world.ts';
import { insist } from '../target.ts';
import { type Actor, type Connection, ignoreOutcome, type Play, type Stage } from '../wire/play.ts';
import { roomTarget } from '../wire/room-target.ts';

/** An engine takes long to start, so a scene that has ended well hands its own on. */
const spareEngines: Physics[] = [];

function controlsOf(dice: Dice): Controls {
  const presses = { jump: dice.chance(0.02), wave: dice.chance(0.02), exit: dice.chance(0.02) };
  return { ...NEUTRAL_CONTROLS, forward: dice.below(2), look: dice.below(6), ...presses };
}

function meddle(view: WorldView, dice: Dice): Promise<unknown> {
  const id = dice.pick([...view.objects.keys()]) ?? 'none';
  const deeds = [
    () => view.edit({ place: [dice.pick(FURNISHING.place)] } as Parameters<WorldView['edit']>[0]),
    () => view.edit({ update: [{ id, position: [dice.below(9), 2, dice.below(9)] }] }),
    () => view.undo(3 + dice.below(4)),
    () => view.board(dice.pick([...view.vehicles.keys()]) ?? 0),
    () => view.board(view.boardable?.id ?? 0),
    () => view.say('héllo'),
    () => view.askRole(),
    () => view.respawn(),
    () => view.resetProps(),
    () => view.kick(0),
    () => view.setSanction('mute', dice.pick([...view.players.values()])?.identity ?? '', dice.chance(0.5)),
    async () => view.voice.ignore(['somebody']),
    async () => view.voice.send({ burst: 1, sequence: dice.below(9), opus: dice.bytes(8) }),
  ];
  return dice.pick(deeds)();
}

/** A page hands these to its renderer as they are. */
function checkDrawn(view: WorldView): void {
  const vectors: (readonly number[])[] = [...view.objects.values()].flatMap(({ position, rotation, scale }) => [
    position,
    rotation,
    scale,
  ]);
  for (const { min, size, fit } of view.assets.values()) vectors.push(min, size, fit.offset);
  if (view.spawn) vectors.push(view.spawn.position);
  for (const figures of [view.players, view.vehicles, view.props]) {
    for (const { position } of figures.values()) vectors.push(position);
  }
  const isWhole = (vector: readonly number[]) => vector.length === 3 && vector.every(Number.isFinite);
  insist(vectors.every(isWhole), 'Something to draw is not three finite numbers.');
  insist(view.terrain === null || view.terrain.heights.length > 0, 'The ground has no heights.');
}

function join(connection: Connection, physics: Physics | undefined, dice: Dice): Actor {
  const profile = { name: 'Adá', avatar: 'fox', secret: `secret ${dice.below(4)}`, leavesGhost: dice.chance(0.2) };
  const onError = (error: unknown) => error instanceof DamagedScenery || connection.onError(error);
  const view = joinWorld({ ...connection, onError, world: WORLD, profile, physics, key: () => OWNER.key });
  view.voice.onFrame(() => {});
  return {
    get isClosed() {
      return view.connection === 'closed';
    },
    act() {
      view.update(() => controlsOf(dice));
      if (physics) checkDrawn(view);
      if (view.connection === 'online' && dice.chance(0.2)) ignoreOutcome(meddle(view, dice));
    },
    leave: () => view.leave(),
  };
}

async function openPlay({ dice, clock, side, onError }: Stage): Promise<Play> {
  const hostEngine = spareEngines.pop() ?? (await loadPhysics());
  const clientEngine = side === 'client' ? (spareEngines.pop() ?? (await loadPhysics())) : undefined;
  const limits = { maxObjects: FURNISHING.place.length + 2 };
  const { worlds } = await sampleWorld({ clock, random: dice.random, onError, limits });
  return {
    room: worldRoom({ worlds, loadPhysics: async () => hostEngine }),
    join: (connection) => join(connection, clientEngine, dice),
    async close() {
      await worlds.close();
      spareEngines.push(...(clientEngine ? [clientEngine] : []), hostEngine);
    },
  };
}

export const atHost = roomTarget('host', openPlay);
export const atClient = roomTarget('client', openPlay);
