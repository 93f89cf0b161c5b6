import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { createHost, defineGame, joinOwnedRoom, ownedRoom } from '../index.ts';
import { acceptWebSockets, webSocket, zlibCompress } from '../node.ts';
import { Car, STEP_MS } from './yard.fixture.ts';

test('over real sockets, a car is possessed, driven and taken over', async () => {
  const game = defineGame({ name: 'garage' });
  const host = createHost({ rooms: [ownedRoom(game, { scene: ['car'] })], compress: zlibCompress });
  const server = createServer().listen(0, '127.0.0.1');
  acceptWebSockets(server, host);
  onTestFinished(() => {
    host.close();
    server.close();
  });
  await once(server, 'listening');

  const [ann, bob] = [1, 2].map(() => {
    const client = joinOwnedRoom(game, { connect: webSocket(`ws://127.0.0.1:${server.address().port}/socket`) });
    const car = new Car();
    car.shared = client.register('car', car);
    const loop = setInterval(() => {
      client.update(STEP_MS);
      car.step(STEP_MS / 1000);
    }, STEP_MS);
    onTestFinished(() => {
      clearInterval(loop);
      client.leave();
    });
    return { client, car };
  });
  const eventually = (read) => expect.poll(read, { timeout: 60_000 });

  await eventually(() => ann.car.shared.possess()).toBe(true);
  ann.car.pedal = 1;
  await eventually(() => bob.car.remote).toEqual({ throttle: 1 });
  await eventually(() => bob.car.position[0]).toBeGreaterThan(0.1);
  ann.client.leave();
  await eventually(() => [bob.car.shared.isMine, bob.car.remote]).toEqual([true, null]);
});
