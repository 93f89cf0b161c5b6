import { expect, test } from 'vitest';
import { OWNER, workshopScene } from './workshop.fixture.ts';
import { OWNER_KEY } from './world.fixture.ts';
import { thing } from './yard.fixture.ts';

async function voiceScene(options) {
  const scene = await workshopScene(options);

  async function enter(name, place, more) {
    const player = await scene.enter(name, { predicts: false, framesPerSecond: 20, ...more });
    scene.place(player, place);
    player.frames = [];
    player.view.voice.onFrame((from, frame) =>
      player.frames.push({ name: player.view.players.get(from).name, ...frame }),
    );
    return player;
  }

  /** Gives the function that stops them. */
  function talk(player, { bytes = 120, perSecond = 25 } = {}) {
    let sequence = 0;
    const send = () => player.view.voice.send({ burst: 7, sequence: sequence++, opus: new Uint8Array(bytes).fill(9) });
    return scene.harness.everyFrame(send, perSecond);
  }

  /** Lets what is on its way arrive, then gives what comes in the next while. */
  function framesAt(listener, seconds = 0.4) {
    scene.advance(0.3);
    listener.frames.length = 0;
    scene.advance(seconds);
    return listener.frames;
  }

  const heardBy = (listener) => [...new Set(framesAt(listener).map(({ name }) => name))].sort().join('');
  return { scene, enter, talk, framesAt, heardBy };
}

test('speech arrives whole and in order within 40 m, not beyond, and never back at its speaker', async () => {
  const { scene, enter, talk, framesAt, heardBy } = await voiceScene();
  const [ada, bo] = [await enter('A', [0, 0]), await enter('B', [0, 39.9])];
  talk(ada);
  const frames = framesAt(bo, 2);
  const first = frames[0].sequence;
  expect(frames.length).toBeGreaterThan(47);
  expect(frames).toEqual(
    frames.map((_, index) => ({ name: 'A', burst: 7, sequence: first + index, opus: new Uint8Array(120).fill(9) })),
  );
  scene.place(bo, [0, 40.1]);
  expect([heardBy(bo), ada.frames]).toEqual(['', []]);
});

test('two in one vehicle hear each other wherever it goes, and leave a bystander behind', async () => {
  const { scene, enter, talk, heardBy } = await voiceScene({ objects: [thing('car', [-5, 2])] });
  const [ada, bo, cy] = [await enter('A', [0, 0]), await enter('B', [0, 1]), await enter('C', [0, 2])];
  await scene.board(ada);
  await scene.board(bo);
  for (const player of [ada, bo, cy]) talk(player);
  expect(heardBy(cy)).toBe('AB');
  scene.carry(ada, [300, 0]);
  expect([ada, bo, cy].map(heardBy)).toEqual(['B', 'A', '']);
});

test('a listener gets the six nearest speakers, and one whom they have muted takes no place', async () => {
  const { scene, enter, talk, heardBy } = await voiceScene();
  const listener = await enter('L', [0, 0]);
  const speakers = {};
  for (const name of 'HCAGEBFD') speakers[name] = await enter(name, [name.charCodeAt(0) - 60, 0]);
  const stops = Object.fromEntries(Object.entries(speakers).map(([name, player]) => [name, talk(player)]));
  expect([heardBy(listener), heardBy(speakers.H)]).toEqual(['ABCDEF', 'BCDEFG']);

  listener.view.voice.ignore([speakers.B.view.me.identity]);
  expect(heardBy(listener)).toBe('ACDEFG');
  stops.A();
  scene.advance(0.4);
  expect(heardBy(listener)).toBe('CDEFGH');
});

test("a listener's mutes are told again after joining afresh, and hold beyond the 500 that are told", async () => {
  const { scene, enter, talk, heardBy } = await voiceScene();
  const [ada, bo] = [await enter('A', [0, 0]), await enter('B', [0, 1])];
  const { identity } = ada.view.me;
  bo.view.voice.ignore([identity]);
  await scene.restart();
  talk(ada);
  const bytesInASecond = () => {
    scene.advance(0.3);
    const before = bo.view.stats.bytesIn;
    scene.advance(1);
    return bo.view.stats.bytesIn - before;
  };
  expect([bo.view.connection, bytesInASecond() < 500]).toEqual(['online', true]);

  bo.view.voice.ignore([identity, ...Array.from({ length: 500 }, (_, index) => `other ${index}`)]);
  expect([bytesInASecond() > 3000, heardBy(bo)]).toEqual([true, '']);
  bo.view.voice.ignore([]);
  expect(heardBy(bo)).toBe('A');
});

test('nobody hears a player whom the owner has muted, or anyone while voice is off', async () => {
  const { scene, enter, talk, heardBy } = await voiceScene();
  const [ada, owner] = [await enter('A', [0, 0]), await enter('O', [0, 1], { key: OWNER_KEY })];
  const mute = (on) => scene.settle(owner.view.setSanction('mute', ada.view.me.identity, on));
  talk(ada);
  talk(owner);
  await mute(true);
  expect([heardBy(owner), heardBy(ada)]).toEqual(['', 'O']);
  await mute(false);
  expect(heardBy(owner)).toBe('A');
  await scene.site(({ permissions }) => permissions.changeSettings(OWNER, { voice: false }));
  expect([heardBy(owner), heardBy(ada)]).toEqual(['', '']);
});

test('a speaker is held to 5,000 bytes a second and 400 a packet, and stays connected', async () => {
  const { enter, talk, framesAt } = await voiceScene();
  const [ada, bo] = [await enter('A', [0, 0]), await enter('B', [0, 1])];
  const stop = talk(ada, { bytes: 397, perSecond: 100 });
  framesAt(bo, 2);
  expect(framesAt(bo, 4).length * 400).toBeCloseTo(4 * 5000, -3);
  stop();
  talk(ada, { bytes: 398 });
  expect([framesAt(bo, 2), ada.view.connection]).toEqual([[], 'online']);
});

test('a listener who stops reading gets no backlog of old speech, and holds up nobody', async () => {
  const { scene, enter, talk, framesAt, heardBy } = await voiceScene();
  const [ada, bo, cy] = [await enter('A', [0, 0]), await enter('B', [0, 1]), await enter('C', [0, 2])];
  talk(ada);
  scene.advance(1);
  bo.line.choke();
  expect(framesAt(cy, 4).length).toBeGreaterThan(97);
  bo.frames.length = 0;
  bo.line.unchoke();
  scene.advance(0.1);
  expect(bo.frames.length).toBeLessThan(20);
  expect(heardBy(bo)).toBe('A');
});
