import { createBody } from '../bodies.ts';
import { ClipBlend } from '../clip-blend.ts';

/** A player's copy of the model, so many seconds into an animation. */
export function posed(model, animation, seconds) {
  const body = createBody(model);
  const blend = new ClipBlend();
  blend.advance(animation, animation === 'run' ? 7 : 3, seconds);
  body.pose(blend);
  body.root.updateMatrixWorld(true);
  return body.root;
}
