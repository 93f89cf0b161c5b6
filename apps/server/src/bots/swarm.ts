// Many wandering bots in one process, as a load for a server.
import { performance } from 'node:perf_hooks';
import { AVATARS } from '@wingyard/art/catalog';
import { halfExtentM, heightAt, NEUTRAL_CONTROLS, SEA_LEVEL_M, type WorldView } from '@wingyard/game';
import { seededRandom } from '@wingyard/net/testing';
import { findWorld, unlockWorld } from './ask-server.ts';
import { createCommuter } from './commute.ts';
import { enterWorld, JOIN_TIMEOUT_SECONDS, whereIs } from './enter-world.ts';
import { Logbook, type SwarmReport, summarize } from './report.ts';
import { groundPoint, type Point } from './steering.ts';
import { onTick } from './ticker.ts';
import { createWanderer, type Ground, type Pattern } from './wander.ts';
import type { WorldAddress } from './world-address.ts';

/** Each join brings the whole world, so a few at a time leave both sides room to keep playing. */
const JOINS_AT_ONCE = 8;
/** In a spread, the first of every twenty bots drives and the second flies. */
const VEHICLE_BY_TURN = ['car', 'plane'] as const;
const VEHICLE_TURNS = 20;
const MIN_LAND_HEIGHT_M = SEA_LEVEL_M + 1;

export interface SwarmPlan {
  address: WorldAddress;
  count: number;
  /** Counted from when the last bot has joined. */
  seconds: number;
  pattern: Pattern;
  /** For a locked world. */
  password?: string;
  /** Ends the run early. The report then covers the time played. */
  signal: AbortSignal;
}

interface Member {
  name: string;
  view: WorldView;
  logbook: Logbook;
  leave(): void;
}

/** Joins, plays and leaves. Rejects if any bot cannot join, or is put out for good. */
export async function runSwarm(plan: SwarmPlan): Promise<SwarmReport> {
  const patience = { timeoutSeconds: JOIN_TIMEOUT_SECONDS, signal: plan.signal };
  await findWorld(plan.address, patience);
  const pass = plan.password && (await unlockWorld(plan.address, plan.password, patience));
  const members: Member[] = [];
  try {
    await joinAll(plan, members, pass);
    for (const member of members) member.logbook.begin();
    const loopBefore = performance.eventLoopUtilization();
    const seconds = await play(plan, members);
    const busyShare = performance.eventLoopUtilization(loopBefore).utilization;
    const records = members.map((member) => member.logbook.read());
    return summarize({ world: plan.address.world, pattern: plan.pattern, seconds, busyShare }, records);
  } finally {
    for (const member of members) member.leave();
  }
}

async function joinAll(plan: SwarmPlan, members: Member[], pass?: string): Promise<void> {
  let started = 0;
  let failure: Error | undefined;
  async function joinInTurn(): Promise<void> {
    while (started < plan.count && !failure) {
      try {
        members.push(await joinMember(plan, started++, pass));
      } catch (error) {
        failure ??= error as Error;
      }
    }
  }
  await Promise.all(Array.from({ length: JOINS_AT_ONCE }, joinInTurn));
  if (failure) throw new Error(`${members.length} of ${plan.count} bots joined. ${failure.message}`);
}

async function joinMember({ address, pattern, signal }: SwarmPlan, index: number, pass?: string): Promise<Member> {
  const name = `Bot ${index + 1}`;
  const avatar = AVATARS[index % AVATARS.length]?.id ?? '';
  const entrance = { name, avatar, pass, leavesGhost: false, timeoutSeconds: JOIN_TIMEOUT_SECONDS, signal };
  const view = await enterWorld(address, entrance);
  const ground = groundOf(view);
  const wander = createWanderer(pattern, ground, seededRandom(index + 1));
  const kind = pattern === 'spread' ? VEHICLE_BY_TURN[index % VEHICLE_TURNS] : undefined;
  const { terrain } = view;
  const behave = kind && terrain ? createCommuter(view, { kind, seed: index + 1, terrain, wander }) : wander;
  const logbook = new Logbook(view, ground.spawn);

  function nextControls() {
    const at = whereIs(view);
    return at ? behave(at) : NEUTRAL_CONTROLS;
  }
  const stopTicking = onTick(() => {
    view.update(nextControls);
    logbook.note();
  });
  function leave(): void {
    stopTicking();
    view.leave();
  }
  return { name, view, logbook, leave };
}

/** Resolves with the seconds played. */
function play({ seconds, signal }: SwarmPlan, members: Member[]): Promise<number> {
  const startMs = performance.now();
  return new Promise((resolve, reject) => {
    const stopWatching = onTick(() => {
      const played = (performance.now() - startMs) / 1000;
      const lost = members.find(({ view }) => view.connection === 'closed');
      if (!lost && played < seconds && !signal.aborted) return;
      stopWatching();
      if (lost) reject(new Error(`${lost.name} was disconnected. ${lost.view.closeReason?.message}`));
      else resolve(played);
    });
  });
}

function groundOf({ terrain, spawn }: WorldView): Ground {
  if (!terrain || !spawn) throw new Error('The server sent a world with no ground.');
  return {
    spawn: groundPoint(spawn.position),
    halfSizeM: halfExtentM(terrain),
    isLand: ([x, z]: Point) => heightAt(terrain, x, z) > MIN_LAND_HEIGHT_M,
  };
}
