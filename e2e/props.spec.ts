import { Builder } from './support/builder.ts';
import { expect, OWNER_TOKEN, test } from './support/world.ts';

const MAIN = '/api/worlds/main';
const POLL = { intervals: [100] };
const STILL_FOR_FRAMES = 8;

test('a crate that is walked into moves and comes to rest, stays stored as placed, and can be reset', async ({
  world,
}) => {
  const [x, y, z] = (await world.api('GET', MAIN)).spawn.position;
  const crate = await world.api('POST', `${MAIN}/objects`, { asset: 'crate', position: [x, y, z + 2.5] });
  const player = await world.join('Ada', { key: OWNER_TOKEN, debug: true });
  const { keyboard } = player.page;
  const drawn = async () => (await player.state()).props;
  const counts = player.page.getByRole('table', { name: 'Outcomes' }).locator('td:first-of-type');
  const propOutcomes = async () => (await counts.allInnerTexts()).reduce((sum, count) => sum + Number(count), 0);
  expect([await drawn(), await propOutcomes()]).toEqual([[], 0]);

  await keyboard.down('KeyW');
  await player.sees(({ props }) => props[0]?.position[2]).toBeGreaterThan(crate.position[2] + 1);
  await keyboard.up('KeyW');
  const isStill = async () => {
    const before = JSON.stringify(await drawn());
    await player.frames(STILL_FOR_FRAMES);
    return before === JSON.stringify(await drawn());
  };
  await expect.poll(isStill, POLL).toBe(true);
  expect(await drawn()).toMatchObject([{ id: crate.id }]);
  expect(await world.api('GET', `${MAIN}/objects`)).toEqual([crate]);
  await expect.poll(propOutcomes, POLL).toBeGreaterThan(0);

  await keyboard.press('KeyB');
  const builder = await new Builder(player, 'mouse').ready();
  expect(await drawn()).toEqual([]);
  const notice = player.page.getByText('1 prop has moved');
  await expect(notice).toBeVisible();
  await builder.press('Reset props');
  await expect(notice).toBeHidden();
  await builder.press('Play');
  await player.sees(({ mode }) => mode).toBe('play');
  await player.frames(2);
  expect(await drawn()).toEqual([]);
});
