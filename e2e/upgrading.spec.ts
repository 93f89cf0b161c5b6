import { expect, test } from './support/world.ts';

/** Counts the loads of the page, and makes the first `count` of them speak an older version of the game. */
function olderPages(count: number) {
  const loads = { count: 0 };
  const prepare = (page) =>
    page.route('**/assets/index-*.js', async (route) => {
      const script = await (await route.fetch()).text();
      const older = script.replace(/(name:`wingyard`,version:)\d+/, '$11');
      expect(older).not.toBe(script);
      await route.fulfill({ body: ++loads.count <= count ? older : script, contentType: 'text/javascript' });
    });
  return { loads, prepare };
}

test('a page that the server has outgrown reloads itself once, and goes straight back in', async ({ world }) => {
  const { loads, prepare } = olderPages(1);
  const ada = await world.open({ prepare });
  await Promise.all([ada.page.waitForEvent('load'), ada.button('Enter').click()]);
  await ada.page.waitForFunction(() => window.wingyard?.state().connection === 'online');
  expect(loads.count).toBe(2);
});

test('if the reload brings the old page again, the player is told, and it does not loop', async ({ world }) => {
  const { loads, prepare } = olderPages(9);
  const ada = await world.open({ prepare });
  await ada.button('Enter').click();
  await expect(ada.page.getByRole('heading', { name: 'This page is out of date' })).toBeVisible();
  expect(loads.count).toBe(2);
});

test('a page that could play on reloads for a new build too, and can run no script that is written into it', async ({
  world,
}) => {
  world.tolerate(/WebSocket|Content Security Policy|Failed to load resource/);
  const { loads, prepare } = olderPages(0);
  const link = await world.link();
  const ada = await world.join('Ada', { prepare, link });
  const { id } = await ada.me();
  await ada.page.route('**/api/worlds/main', async (route) => {
    await route.fulfill({ json: { ...(await world.api('GET', '/api/worlds/main')), build: '/assets/index-next.js' } });
  });
  const reloaded = ada.page.waitForEvent('load');
  link.cut();
  link.mend();
  await reloaded;
  await ada.page.waitForFunction(() => window.wingyard?.state().connection === 'online');
  await ada.frames(3);
  expect([loads.count, (await ada.me()).id]).toEqual([2, id]);

  await expect(ada.page.addScriptTag({ content: 'window.hasRun = true' })).rejects.toThrow('Content Security Policy');
  expect(await ada.page.evaluate(() => window.hasRun)).toBeUndefined();
});
