/** The worlds that this server runs: their sites and their rooms. */
import { type WorldGauges, type WorldStore, Worlds, worldRoom } from '@wingyard/game';
import { loadPhysics } from '@wingyard/game/physics';
import { createHost, type Host } from '@wingyard/net';
import { zlibCompress } from '@wingyard/net/node';
import type { Logger } from 'pino';
import { FencedOut } from './cluster/fence.ts';
import { limitsOf } from './settings/limits.ts';
import type { Settings } from './settings/settings.ts';
import { threadedStretch } from './stretch.ts';
import type { Metrics } from './watch/metrics.ts';

interface HostingParts {
  store: WorldStore;
  settings: Settings;
  log: Logger;
  metrics: Metrics;
  /** In a cluster, gives the store through which this node alone may change a world. */
  claim?(world: string): Promise<WorldStore>;
}

export function hostWorlds({ store, settings, log, metrics, claim }: HostingParts): { worlds: Worlds; host: Host } {
  const { ownerToken, maxPlayers, maxNameLength, maxChatLength, maxAwakeProps } = settings;
  const limits = limitsOf(settings);
  const onError = (error: unknown) => {
    // The loss of a lease is logged once, and not for each player whose place then cannot be saved.
    if (!(error instanceof FencedOut)) log.error({ err: error }, 'The store failed');
  };
  const worlds = new Worlds({ store, claim, limits, ownerToken, onError, stretch: threadedStretch() });
  const rooms = worldRoom({
    ...{ worlds, loadPhysics, maxPlayers, maxNameLength, maxChatLength, maxAwakeProps },
    watchWorld: gaugeWorlds(metrics),
    onPresence: ({ change, ...who }) => log.info(who, `A player ${change}`),
  });
  const host = createHost({
    rooms: [rooms],
    holdMs: settings.holdSeconds * 1000,
    maxMessageBytes: limits.maxMessageBytes,
    compress: zlibCompress,
    monitor: metrics.monitor,
    onError: (error) => log.error({ err: error }, 'A world failed'),
  });
  const playersByWorld = () => host.rooms.map(({ name, players }): [string, number] => [name, players]);
  metrics.gauge('wingyard_players', 'Players on this node, held places included', () =>
    host.rooms.reduce((sum, { players }) => sum + players, 0),
  );
  metrics.gaugeBy('wingyard_world_players', 'Players in each world that runs on this node', 'world', playersByWorld);
  return { worlds, host };
}

function gaugeWorlds(metrics: Metrics) {
  const open = new Set<{ name: string; read(): WorldGauges }>();
  const each = (key: keyof WorldGauges) => () =>
    [...open].map(({ name, read }): [string, number] => [name, read()[key]]);
  metrics.gaugeBy('wingyard_world_vehicles', 'Vehicles in each open world', 'world', each('vehicles'));
  metrics.gaugeBy(
    'wingyard_world_physics_free_bytes',
    "Room left in each open world's physics heap",
    'world',
    each('physicsFreeBytes'),
  );
  return (name: string, read: () => WorldGauges) => {
    const world = { name, read };
    open.add(world);
    return () => void open.delete(world);
  };
}
