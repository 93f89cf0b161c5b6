import { VirtualClock } from '@wingyard/net/testing';
import { expect, test } from 'vitest';
import { Talk } from './talk.ts';

function talkScene() {
  const [clock, log, prompts] = [new VirtualClock(), [], []];
  const microphone = Object.fromEntries(
    ['start', 'finish', 'stop', 'close'].map((name) => [name, () => log.push(name)]),
  );
  const open = (listener) => new Promise((resolve, reject) => prompts.push({ resolve, reject, listener }));
  const talk = new Talk({ clock, open, send: () => {} });
  const answer = async (error) => (error ? prompts.at(-1).reject(error) : prompts.at(-1).resolve(microphone));
  return { clock, log, prompts, talk, answer };
}

test('the microphone is asked for once, on the first press, and let go 20 s after the last release', async () => {
  const { clock, log, prompts, talk, answer } = talkScene();
  expect(prompts).toHaveLength(0);
  talk.press();
  await answer();
  talk.release();
  clock.advance(19_000);
  talk.press();
  clock.advance(60_000);
  expect([log.splice(0), talk.state.value]).toEqual([['start', 'finish', 'stop', 'start'], 'sending']);
  talk.release();
  clock.advance(20_000);
  expect([log, prompts.length]).toEqual([['finish', 'stop', 'close'], 1]);
});

test.each(['release', 'cut'])('a %s during the prompt does not leave it sending', async (end) => {
  const { clock, log, talk, answer } = talkScene();
  talk.press();
  talk[end]();
  await answer();
  expect([log, talk.state.value]).toEqual([[], 'idle']);
  clock.advance(20_000);
  expect(log).toEqual(['stop', 'close']);
});

test('a microphone that is granted after the player has left is closed at once', async () => {
  const { log, prompts, talk, answer } = talkScene();
  talk.press();
  talk.release();
  talk.press();
  talk.letGo();
  await answer();
  expect([log, prompts.length, talk.state.value]).toEqual([['close'], 1, 'idle']);
});

test('losing focus cuts the tail of a release too', async () => {
  const { log, talk, answer } = talkScene();
  talk.press();
  await answer();
  talk.release();
  talk.cut();
  expect(log).toEqual(['start', 'finish', 'stop']);
});

test('a refusal or an unplugged microphone says why, and the next press tries again', async () => {
  const { log, prompts, talk, answer } = talkScene();
  talk.press();
  await answer(new DOMException('', 'NotAllowedError'));
  expect([talk.state.value, talk.failure.value]).toEqual(['idle', expect.stringContaining('blocked')]);
  talk.press();
  await answer();
  expect([talk.state.value, talk.failure.value]).toEqual(['sending', null]);
  prompts[1].listener.lost(new DOMException('', 'NotFoundError'));
  expect([log, talk.failure.value]).toEqual([['start', 'close'], expect.stringContaining('No microphone')]);
});

test('an encoder that fails while the microphone opens still says why', async () => {
  const { prompts, talk, answer } = talkScene();
  talk.press();
  prompts[0].listener.lost(new DOMException('', 'NotSupportedError'));
  await answer();
  expect([talk.state.value, talk.failure.value]).toEqual(['idle', expect.any(String)]);
});
