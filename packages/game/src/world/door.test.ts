import { scryptSync } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { SCRYPT, stretchInPlace } from '../site/secrets.ts';
import { OWNER, workshopScene } from './workshop.fixture.ts';
import { seenBy } from './yard.fixture.ts';

async function doorScene() {
  const scene = await workshopScene();
  const [owner, bo] = [await scene.enter('Owner', OWNER), await scene.enter('Bo')];
  const { identity } = bo.view.me;
  const sanction = (kind, on = true, by = owner) => scene.settle(by.view.setSanction(kind, identity, on));
  return { scene, owner, bo, sanction };
}

test('only the owner kicks, and a kicked player does not come back by themselves, but may', async () => {
  const { scene, owner, bo, sanction } = await doorScene();
  const builder = await scene.builder('Cy');
  expect(await scene.settle(builder.view.kick(bo.view.me.id))).toContain('Only the owner');
  expect(await sanction('ban', true, builder)).toContain('Only the owner');

  await scene.settle(owner.view.kick(bo.view.me.id));
  await scene.harness.advanceAsync(20_000);
  expect(bo.view.closeReason.code).toBe('kicked');
  expect((await scene.enter('Bo')).view.connection).toBe('online');
});

test('a ban ends all tabs, even a dropped one, and holds under a new name and after a restart until lifted', async () => {
  const { scene, owner, bo, sanction } = await doorScene();
  const again = () => scene.enter('Not Bo', { secret: 'secret of Bo' });
  const tab = await again();
  tab.line.silence();
  await sanction('ban');
  await scene.harness.advanceAsync(15_000);
  expect([bo, tab].map(({ view }) => view.closeReason.code)).toEqual(['banned', 'banned']);
  expect([owner.view.players.size, owner.view.ghosts.size]).toEqual([0, 0]);

  await scene.restart();
  const { view } = await again();
  expect([view.closeReason.code, view.terrain, owner.view.ghosts.size]).toEqual(['banned', null, 0]);
  expect(await scene.site(({ moderation }) => moderation.listSanctions(OWNER))).toMatchObject([
    { kind: 'ban', name: 'Bo' },
  ]);
  await sanction('ban', false);
  expect((await again()).view.connection).toBe('online');
});

test('the owner cannot ban their own browser, and can ban a ghost', async () => {
  const { scene, owner, bo, sanction } = await doorScene();
  expect(await scene.settle(owner.view.setSanction('ban', owner.view.me.identity, true))).toContain('your own browser');
  bo.view.leave();
  scene.advance(1);
  expect(owner.view.ghosts.size).toBe(1);
  await sanction('ban');
  expect(owner.view.ghosts.size).toBe(0);
});

test('a mute belongs to the identity, and everyone can see it', async () => {
  const { scene, owner, sanction } = await doorScene();
  await sanction('mute');
  await scene.restart();
  const tab = await scene.enter('Bo');
  expect([await scene.settle(tab.view.say('👋')), seenBy(owner, tab).muted]).toEqual([
    'The owner has muted you.',
    true,
  ]);
  await sanction('mute', false);
  expect([await scene.settle(tab.view.say('👋')), seenBy(owner, tab).muted]).toEqual([null, false]);
});

test('a password puts out and keeps out all who have neither it nor a key', async () => {
  const { scene, owner, bo } = await doorScene();
  const builder = await scene.builder('Cy');
  const setPassword = (password) => scene.site(({ moderation }) => moderation.setPassword(OWNER, password));
  const unlock = (password) => scene.site(({ moderation }) => moderation.unlock(password));
  await setPassword('caf\u00e9');
  await scene.harness.advanceAsync(500);
  expect([owner, builder, bo].map(({ view }) => view.connection)).toEqual(['online', 'online', 'closed']);

  await expect(unlock('cafe')).rejects.toThrow('That is not the password.');
  const pass = await unlock('cafe\u0301 ');
  const { guard } = await scene.store.loadWorld('main');
  expect(JSON.stringify(guard)).not.toContain(pass);
  const { view } = await scene.enter('Di', { pass: guard.lock.passHash });
  expect([view.closeReason.message, view.terrain]).toEqual([expect.stringContaining('has a password'), null]);
  const guest = await scene.enter('Bo', { pass });
  expect(guest.view.connection).toBe('online');

  await setPassword('caf\u00e9');
  await scene.harness.advanceAsync(500);
  expect(guest.view.closeReason.message).toContain('new password');
  await setPassword(null);
  expect((await scene.enter('Di')).view.connection).toBe('online');
});

test('a stranger does not make a locked world start its physics, nor build in it where everyone may', async () => {
  const scene = await workshopScene();
  await scene.site(({ moderation }) => moderation.setPassword(OWNER, 'x'));
  await scene.site(({ permissions }) => permissions.changeSettings(OWNER, { everyoneBuilds: true }));
  const opening = vi.spyOn(scene.store, 'listPlayers');
  await scene.enter('Di');
  expect(opening).not.toHaveBeenCalled();
  await expect(scene.site(({ edits }) => edits.apply({ key: '' }, {}))).rejects.toMatchObject({ kind: 'locked' });
});

test("the portable slow hash is the same as Node's", async () => {
  const expected = scryptSync('pässword', 'salt', 32, { ...SCRYPT, maxmem: 2 ** 26 }).toString('hex');
  expect(await stretchInPlace('pässword', 'salt')).toBe(expected);
});

test("a visitor's requests never take a place in the queue of writes", async () => {
  const { scene, bo } = await doorScene();
  const queued = await scene.site(({ queue }) => vi.spyOn(queue, 'run'));
  await scene.settle(Promise.allSettled([bo.view.edit({}), bo.view.undo(1), bo.view.setSanction('mute', 'x', false)]));
  expect(queued).not.toHaveBeenCalled();
});
