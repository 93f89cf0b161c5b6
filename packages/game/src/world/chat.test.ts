import { expect, test } from 'vitest';
import { DEFAULT_PHRASES, EMOJI } from '../protocol/chat.ts';
import { OWNER, workshopScene } from './workshop.fixture.ts';

async function chatScene() {
  const scene = await workshopScene();
  const [ada, bo] = [await scene.enter('Ada'), await scene.enter('Bo')];
  const heard = [];
  bo.view.onChat(({ from, text }) => heard.push(`${from.name}: ${text}`));
  const say = (text, player = ada) => scene.settle(player.view.say(text));
  const set = (settings) => scene.site(({ permissions }) => permissions.changeSettings(OWNER, settings));
  return { scene, ada, bo, heard, say, set };
}

test('a line in any script arrives as text on one line, and its speaker hears it too', async () => {
  const { say, heard, bo } = await chatScene();
  await say('<b>"مرحبا"</b> 你好 👩‍👩‍👧');
  await say(' one\r\ntwo\u0000\u001b[31m\u202e ', bo);
  expect(heard).toEqual(['Ada: <b>"مرحبا"</b> 你好 👩‍👩‍👧', 'Bo: one two[31m']);
});

test('a line has 1 to 200 characters, as a reader counts them', async () => {
  const { say, heard } = await chatScene();
  expect(await say('👩‍👩‍👧'.repeat(200))).toBeNull();
  expect(await say('x'.repeat(201))).toBe('A line can have at most 200 characters.');
  expect(await say(' \u200b ')).toContain('nothing');
  expect(heard).toHaveLength(1);
});

test('five lines may come at once and then one in 2 s, however many tabs say them', async () => {
  const { scene, say, heard, bo } = await chatScene();
  const tab = await scene.enter('Ada');
  for (const text of 'abcde') await say(text);
  expect(await say('f', tab)).toContain('5 lines at once, then one every 2 seconds');
  expect(await say('mine', bo)).toBeNull();
  scene.advance(1.5);
  expect([await say('g'), await say('h')]).toEqual([null, expect.stringContaining('Slow down')]);
  expect(heard).toHaveLength(7);
});

test('with presets only, free text is refused; with chat off, all is', async () => {
  const { scene, say, set, heard, ada } = await chatScene();
  await set({ chat: 'presets', phrases: [' Good  morning '] });
  for (const text of ['hello', DEFAULT_PHRASES[0], `${EMOJI[0]}x`]) expect(await say(text)).toContain('Only the emoji');
  scene.advance(10);
  await say(ada.view.settings.phrases[0]);
  await say('❤️');
  await set({ chat: 'off' });
  expect(await say('❤️')).toBe('Chat is off in this world.');
  scene.advance(1);
  expect(heard).toEqual(['Ada: Good morning', 'Ada: ❤️']);
  await expect(set({ phrases: Array(25).fill('x') })).rejects.toThrow('at most 24 phrases');
});

test('refused lines count toward the pace, and many identities together meet the limit of the world', async () => {
  const { scene, say, heard } = await chatScene();
  for (let count = 0; count < 5; count++) await say('x'.repeat(2000));
  expect(await say('hello')).toContain('Slow down');

  const crowd = [];
  for (const name of 'CDEF') crowd.push(await scene.enter(name, { predicts: false }));
  const lines = crowd.flatMap(({ view }) => [1, 2, 3, 4, 5].map(() => view.say('👩‍👩‍👧'.repeat(200))));
  expect((await scene.settle(Promise.all(lines))).at(-1)).toContain('limit of chat');
  expect(heard).toHaveLength(12);
});
