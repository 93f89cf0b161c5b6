/** What the relayed fields cost: one vehicle's recording, played through a room with them and through one without. */
import { relayedFields, type SeenVehicle, STEP_HZ, vehicleFields } from '@wingyard/game';
import { defineGame, type Field, joinRoom, simulatedRoom } from '@wingyard/net';
import { Harness } from '@wingyard/net/testing';

const SETTLE_MS = 1000;

export async function addedBytesPerSecond(recording: SeenVehicle[]): Promise<number> {
  const poseFields = Object.fromEntries(Object.entries(vehicleFields).filter(([key]) => !(key in relayedFields)));
  const added = (await bytesToPlay(recording, vehicleFields)) - (await bytesToPlay(recording, poseFields));
  return added / (recording.length / STEP_HZ);
}

async function bytesToPlay(recording: SeenVehicle[], fields: Record<string, Field<unknown>>): Promise<number> {
  const game = defineGame({ name: 'recording', version: 1, entities: { vehicle: { fields } } });
  let played = 0;
  let isPlaying = false;
  const room = simulatedRoom(game, {
    stepHz: STEP_HZ,
    create(opened) {
      const vehicle = opened.spawn('vehicle');
      return { step: () => void Object.assign(vehicle.state, recording[isPlaying ? played++ : 0]) };
    },
  });
  const harness = new Harness({ rooms: [room] });
  const client = joinRoom(game, harness.connection());
  await harness.advanceAsync(SETTLE_MS);
  const before = client.stats.bytesIn;
  isPlaying = true;
  harness.advance((recording.length / STEP_HZ) * 1000);
  const bytes = client.stats.bytesIn - before;
  client.leave();
  harness.host.close();
  return bytes;
}
