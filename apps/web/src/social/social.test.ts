import { expect, onTestFinished, test, vi } from 'vitest';
import { OWNER, workshopScene } from '../../../../packages/game/src/world/workshop.fixture.ts';
import { bubbleOf } from './bubbles.ts';
import { MAX_LINES, MAX_NOTES } from './chat-log.ts';
import { Comings } from './comings.ts';
import { MAX_OWN_MUTES, MuteList } from './mute-list.ts';
import { Social } from './social.ts';
import { timeAgo } from './time-ago.ts';

const textsOf = (entries) => entries.value.map(({ name, text, kind }) => `${name} ${text ?? kind}`);

async function socialScene() {
  const scene = await workshopScene();
  const enter = (name) => scene.enter(name, { predicts: false, framesPerSecond: 10 });
  const ada = await enter('Ada');
  const social = new Social(scene.harness.clock);
  ada.onFrame = () => social.refresh(ada.view);
  scene.advance(0.2);
  return { scene, enter, ada, social, say: (player, text) => scene.settle(player.view.say(text)) };
}

test('a line hangs in a bubble, fades from the game and stays in the log', async () => {
  const { scene, enter, social, say } = await socialScene();
  const bo = await enter('Bo');
  await say(bo, 'Hi');
  scene.advance(3);
  expect(social.bubbles.get(bo.view.me.id).text).toBe('Hi');
  scene.advance(2);
  expect([social.bubbles.size, textsOf(social.log.recent)]).toEqual([0, ['Bo arrived', 'Bo Hi']]);
  scene.advance(8);
  expect([textsOf(social.log.recent), textsOf(social.log.entries)]).toEqual([[], ['Bo arrived', 'Bo Hi']]);
});

test('muting another tab of this browser hides its lines, and not the player’s own', async () => {
  const { scene, enter, ada, social, say } = await socialScene();
  const tab = await enter('Ada');
  await say(tab, 'before');
  await say(ada, 'mine');
  social.mutes.set(tab.view.me.identity, true);
  await say(tab, 'after');
  await say(ada, 'mine too');
  scene.advance(0.5);
  expect(textsOf(social.log.entries)).toEqual(['Ada arrived', 'Ada mine', 'Ada mine too']);
  expect([...social.bubbles.keys()]).toEqual([ada.view.me.id]);
});

test('a refused draft is kept with the reason, and length counts as the server counts it', async () => {
  const { scene, social } = await socialScene();
  const { composer } = social;
  const send = async (draft) => {
    composer.open();
    composer.write(draft);
    await scene.settle(composer.sendDraft(200));
    return [composer.isOpen.value, composer.draft.value, composer.refusal.value];
  };
  expect(await send(` ${'👩‍👩‍👧'.repeat(200)} `)).toEqual([false, '', null]);
  expect(await send('x'.repeat(201))).toEqual([true, 'x'.repeat(201), 'A line can have at most 200 characters.']);
  await scene.site(({ permissions }) => permissions.changeSettings(OWNER, { chat: 'off' }));
  expect(await send('late')).toEqual([true, 'late', 'Chat is off in this world.']);
  scene.advance(0.5);
  expect([composer.canPick.value, composer.restriction.value]).toEqual([false, expect.stringContaining('chat off')]);
});

test('a crowd at the door makes one note in 5 s, and notes never push lines out', () => {
  const crowd = (size) => new Map(Array.from({ length: size }, (_, id) => [id, { id, name: `P${id}` }]));
  const comings = new Comings(crowd(1));
  expect(comings.news(crowd(2), new Set(), 0)).toEqual([{ kind: 'arrived', name: 'P1', count: 1 }]);
  expect(comings.news(crowd(90), new Set(), 4999)).toEqual([]);
  expect(comings.news(crowd(200), new Set(), 5000)).toEqual([{ kind: 'arrived', name: 'P2', count: 198 }]);

  const { log } = new Social();
  for (let count = 0; count <= MAX_LINES; count++) log.add({ kind: 'line', name: 'Bo', text: `${count}` }, 0);
  for (let count = 0; count < 200; count++) log.add({ kind: 'left', name: 'Cy', count: 1 }, 0);
  expect(log.entries.value).toHaveLength(MAX_LINES + MAX_NOTES);
  expect(log.entries.value[0].text).toBe('1');
});

test('mutes are remembered, and past the limit the oldest goes', () => {
  const stored = new Map();
  vi.stubGlobal('window', { localStorage: { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) } });
  onTestFinished(() => vi.unstubAllGlobals());
  const mutes = new MuteList();
  for (let count = 0; count <= MAX_OWN_MUTES; count++) mutes.set(`id${count}`, true);
  mutes.set('id2', false);
  const remembered = [...new MuteList().identities.value];
  expect([remembered.length, ...remembered.slice(0, 2)]).toEqual([MAX_OWN_MUTES - 1, 'id1', 'id3']);
});

test('only a lone emoji is big, and a longer line stays longer', () => {
  const bigOnes = ['❤️', '👩‍👩‍👧', '🇳🇴', '7', '好', '👍👍'].filter((text) => bubbleOf(text, 0).isLoneEmoji);
  expect(bigOnes).toEqual(['❤️', '👩‍👩‍👧', '🇳🇴']);
  expect([1, 50, 200].map((length) => bubbleOf('x'.repeat(length), 0).untilMs)).toEqual([4060, 7000, 12_000]);
});

test('times are told in the largest whole unit', () => {
  const told = [-5, 0.9, 59, 239].map((minutes) => timeAgo(0, minutes * 60_000));
  expect(told).toEqual(['just now', 'just now', '59 min ago', '3 h ago']);
});
