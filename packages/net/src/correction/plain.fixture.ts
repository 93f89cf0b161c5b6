/** A body and a mover with no engine behind them, which record what is written to them. */
import { DEFAULT_CORRECTION_TUNING, MoverCorrection, RigidBodyCorrection } from '../index.ts';
import { along, spun } from './pose.ts';

export const STEP_MS = 1000 / 60;

export function stateOf(parts = {}) {
  const rest = { position: [0, 0, 0], rotation: [0, 0, 0, 1], velocity: [0, 0, 0], angularVelocity: [0, 0, 0] };
  return { ...rest, sleeping: false, ...parts };
}

export function contextOf({ tuning = {}, ...parts } = {}) {
  return { ageMs: 0, dt: STEP_MS, snap: false, ...parts, tuning: { ...DEFAULT_CORRECTION_TUNING, ...tuning } };
}

export function yawed(radians) {
  return [0, Math.sin(radians / 2), 0, Math.cos(radians / 2)];
}

export function yawOf([, y, , w]) {
  return 2 * Math.atan2(y, w);
}

/** `kind` is `dynamic`, `kinematic`, `static` or `mover`. A mover cannot pass `wallX`. */
export function plainReplica(kind, start = {}, wallX = Number.POSITIVE_INFINITY) {
  const state = stateOf(start);
  const written = new Set();
  let nudge = [0, 0, 0];
  const write = (parts) => {
    for (const name of Object.keys(parts)) written.add(name);
    Object.assign(state, parts);
  };
  const subject = {
    motion: kind,
    read: () => structuredClone(state),
    setPosition: (position) => write({ position }),
    setRotation: (rotation) => write({ rotation }),
    setVelocity: (velocity, angularVelocity) => write({ velocity, angularVelocity }),
    setSleeping: (sleeping) => write({ sleeping }),
    place: write,
    nudge(offset) {
      written.add('nudge');
      nudge = offset;
    },
  };
  const correction = kind === 'mover' ? new MoverCorrection(subject) : new RigidBodyCorrection(subject);
  return {
    state,
    written,
    correction,
    apply: (target, context) => correction.applyNetworkState(stateOf(target), contextOf(context)),
    step(ms = STEP_MS) {
      if (state.sleeping) return;
      state.position = along(along(state.position, state.velocity, ms / 1000), nudge, 1);
      state.position[0] = Math.min(state.position[0], wallX);
      state.rotation = spun(state.rotation, state.angularVelocity, ms / 1000);
      nudge = [0, 0, 0];
    },
  };
}
