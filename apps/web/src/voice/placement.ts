/** How a speaker sounds from where the listener stands. */
import { type PlayerView, VOICE_RANGE_M } from '@wingyard/game';

const FULL_VOLUME_M = 2;
/** Half as loud at 14 m, and a tenth at 29 m. */
const FALL_OFF_POWER = 1.8;
/** A voice at one side is still faintly in the other ear. */
const WIDEST_PAN = 0.75;

export interface Placement {
  readonly gain: number;
  /** From -1 on the left to 1 on the right. */
  readonly pan: number;
}

type Place = Pick<PlayerView, 'position' | 'vehicle'>;

export const OUT_OF_EARSHOT: Placement = { gain: 0, pan: 0 };

/** `heading` is the camera's yaw, so that a voice comes from the side of the screen on which its speaker is. */
export function placeVoice(speaker: Place, listener: Place, heading: number): Placement {
  if (speaker.vehicle !== null && speaker.vehicle === listener.vehicle) return { gain: 1, pan: 0 };
  const dx = speaker.position[0] - listener.position[0];
  const dy = speaker.position[1] - listener.position[1];
  const dz = speaker.position[2] - listener.position[2];
  const distanceM = Math.max(FULL_VOLUME_M, Math.hypot(dx, dy, dz));
  if (distanceM >= VOICE_RANGE_M) return OUT_OF_EARSHOT;
  const rightM = dz * Math.sin(heading) - dx * Math.cos(heading);
  const nearness = (VOICE_RANGE_M - distanceM) / (VOICE_RANGE_M - FULL_VOLUME_M);
  return { gain: nearness ** FALL_OFF_POWER, pan: (WIDEST_PAN * rightM) / distanceM };
}
