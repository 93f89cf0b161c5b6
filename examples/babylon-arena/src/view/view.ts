/** Keeps a Babylon scene in step with the client: a model for each entity, and a camera on the player. */
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { ArenaClient } from '../game.ts';
import type { Vector } from '../vector.ts';
import { CraftModel } from './craft-model.ts';
import { GemModel } from './gem-model.ts';
import { COLOURS, element } from './page.ts';
import { Sparks } from './sparks.ts';
import { buildStage } from './stage.ts';

const MAX_PIXEL_RATIO = 2;
const SHAKE_METRES_PER_STUN_STEP = 0.006;

export function createView(client: ArenaClient) {
  const options = { limitDeviceRatio: MAX_PIXEL_RATIO };
  const engine = new Engine(element('scene') as HTMLCanvasElement, true, options, true);
  addEventListener('resize', () => engine.resize());
  const scene = new Scene(engine);
  scene.detachControl();
  const camera = new TargetCamera('camera', Vector3.Zero());
  buildStage(scene);
  const sparks = new Sparks();

  // Keyed by the entity itself, since ids start again in a new room.
  const crafts = new Map<object, CraftModel>();
  const gems = new Map<object, GemModel>();
  client.on('exit', ({ kind, entity }) => {
    const models = kind === 'craft' ? crafts : gems;
    models.get(entity)?.dispose();
    models.delete(entity);
  });

  function drawCrafts(seconds: number): void {
    for (const entity of client.entities.craft.values()) {
      const pilot = client.collections.pilots.get(entity.state.pilot);
      if (!pilot) continue;
      const colour = COLOURS[pilot.seat] as string;
      const isOwn = entity.state.pilot === String(client.playerId);
      // The player's own craft is drawn from the prediction, and the others from between two snapshots.
      const pose = isOwn ? client.state : entity.state;
      const model = crafts.get(entity) ?? new CraftModel(colour, isOwn);
      crafts.set(entity, model);
      model.draw(pose, pilot, seconds);
      if (pose.dashSteps > 0 && !pilot.isAway) sparks.burst(pose.position, colour, 1, 1);
    }
  }

  function drawGems(seconds: number): void {
    const collector = client.state.stunSteps > 0 ? null : client.state.position;
    for (const entity of client.entities.gem.values()) {
      const model = gems.get(entity) ?? new GemModel(entity.latest, sparks);
      gems.set(entity, model);
      model.draw(collector, seconds);
    }
  }

  /** A wide screen shows the whole arena. A narrow one stands further back, and follows the player sideways. */
  function aimCamera([x, z]: Vector): void {
    const isNarrow = engine.getAspectRatio(camera) < 1;
    const target = new Vector3(x * (isNarrow ? 0.6 : 0.15), 0, z * 0.15 - 2.6);
    target.x += SHAKE_METRES_PER_STUN_STEP * client.state.stunSteps * Math.sin(client.state.stunSteps);
    camera.position = target.add(isNarrow ? new Vector3(0, 41, -29) : new Vector3(0, 24, -23));
    camera.setTarget(target);
    scene.updateTransformMatrix();
  }

  return {
    engine,
    showBump: (position: Vector) => sparks.burst(position, '#ffffff', 18, 11),
    draw(): void {
      const seconds = Math.min(0.1, engine.getDeltaTime() / 1000);
      aimCamera(client.state.position);
      drawCrafts(seconds);
      drawGems(seconds);
      sparks.draw(seconds);
      scene.render();
    },
  };
}
