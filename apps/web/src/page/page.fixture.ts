/** The page without its canvas: input, camera and figures, wired to a real world on a virtual clock. */

import { PlayerInput } from '../input/player-input.ts';
import { CameraRig } from '../scene/camera-rig.ts';
import { Crowd } from '../scene/crowd.ts';
import { Fleet } from '../scene/fleet.ts';
import { newLibrary } from '../scene/models.fixture.ts';
import { ownVehicle } from '../scene/own-vehicle.ts';
import { StaticObjects } from '../scene/static-objects.ts';
import { readState } from './page-state.ts';
import { Ride, roleIn } from './ride.ts';

export const PHONE = { width: 390, height: 844 };

export async function openPage(scene, name, { framesPerSecond = 60, library = newLibrary(), viewport = PHONE } = {}) {
  const player = await scene.enter(name, { framesPerSecond });
  const { view } = player;
  const drawn = { rig: new CameraRig(), crowd: new Crowd(library), fleet: new Fleet(library) };
  const objects = new StaticObjects(library);
  const ride = new Ride((x, y) => drawn.rig.rayAt(x, y));
  const input = new PlayerInput(ride);
  const dt = 1 / framesPerSecond;
  let nowMs = 0;

  const page = {
    ...drawn,
    player,
    view,
    ride,
    input,
    onFrame: () => {},
    state: () => readState('online', { ...drawn, objects }, {}),
    vehicle: () => page.state().vehicles.find(({ id }) => id === view.me.vehicle),
    touch: (event, [x, y]) => input.touch(event, { id: 1, x, y, timeMs: nowMs }),

    /** Then waits for the authority's answer, if the tap asked for anything. */
    async tap(point, times = 1) {
      for (let tap = 0; tap < times; tap++) {
        page.touch('down', point);
        scene.advance(0.05);
        page.touch('up', point);
        scene.advance(0.1);
      }
      await scene.harness.advanceAsync(600);
    },

    async press(code) {
      input.keyDown(code, false);
      input.keyUp(code);
      await scene.harness.advanceAsync(600);
    },

    /** Gives what `read` returned in each frame. */
    record(seconds, read) {
      const samples = [];
      page.onFrame = () => samples.push(read());
      scene.advance(seconds);
      page.onFrame = () => {};
      return samples;
    },
  };

  player.steer = input.read;
  player.onFrame = () => {
    nowMs += dt * 1000;
    input.advance(nowMs);
    input.setRole(roleIn(view));
    drawn.rig.follow({ me: view.me, vehicle: ownVehicle(view) }, input.look, viewport, dt, view.sweepBall);
    drawn.fleet.update(view.vehicles, dt, view.assets);
    drawn.crowd.update(view.me, view, dt);
    ride.refresh(view, dt);
    page.onFrame();
  };
  scene.advance(0.2);
  return page;
}

/** How each value differs from the one before it. */
export const changes = (values) => values.slice(1).map((value, index) => value - values[index]);

export const largest = (values) => Math.max(...values.map(Math.abs));
