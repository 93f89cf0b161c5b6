import { findFaults, PHONES, useScreen } from './support/layout.ts';
import { expect, OWNER_TOKEN, test } from './support/world.ts';

test.use({ serverOptions: { start: 'island' } });

test('nothing overlaps, leaves the safe area, lacks a label or is too small to touch', async ({ world }) => {
  const { spawn } = await world.api('GET', '/api/worlds/main');
  const [x, y, z] = spawn.position;
  const bo = await world.open({ device: 'phone', key: OWNER_TOKEN });
  const { page } = bo;
  const press = (name: string) => bo.button(name).dispatchEvent('click');

  async function check(state: string) {
    for (const screen of PHONES) {
      await useScreen(bo, screen);
      expect.soft(await page.evaluate(findFaults, screen), state).toEqual([]);
    }
  }

  async function checkWithChat(state: string) {
    // After a key, a touch brings the touch controls back.
    await bo.button('Chat').tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await check(`${state}, chatting`);
    await press('Chat');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.locator('.recent-lines')).toBeVisible();
    await check(state);
  }

  // Lines come and go with time, so the log is held at its largest.
  await page.evaluate(() => {
    const [sheet] = document.styleSheets;
    sheet.insertRule('.recent-lines { width: 100vw; height: 100vh }', sheet.cssRules.length);
  });
  await check('welcome');
  await bo.enter('Bo');
  // Enough talk to make the chat as tall as it gets.
  const wren = await world.bot('Wren');
  for (const word of ['one', 'two', 'three']) await wren.say(`${word} `.repeat(30));
  await expect(page.getByRole('log')).toContainText('three');
  await checkWithChat('on foot');

  await press('Map');
  await expect(page.getByRole('region', { name: 'Legend' })).toBeVisible();
  await check('large map');
  await press('Close');
  await press('Menu');
  for (const [name, text] of Object.entries({ World: 'Here now', Help: 'On foot', Settings: 'Volume' })) {
    await page.getByRole('tab', { name }).dispatchEvent('click');
    await expect(page.getByRole('tabpanel')).toContainText(text);
    await check(name);
  }
  await page.getByLabel('Stick', { exact: true }).dispatchEvent('click');
  await press('Resume');

  for (const [asset, verb] of Object.entries({ car: 'drive', plane: 'fly' })) {
    const pad = await world.api('POST', '/api/worlds/main/objects', { asset, position: [x, y, z + 6] });
    await expect(page.locator('.prompt')).toContainText(verb);
    if (asset === 'car') await check('beside a car');
    await page.keyboard.press('KeyE');
    await expect(bo.button('Exit')).toBeVisible();
    await checkWithChat(asset);
    if (asset === 'plane') return;
    // The car is its driver's until they board another, so it has to be left out of reach.
    await world.api('DELETE', `/api/worlds/main/objects/${pad.id}`);
    await page.keyboard.down('KeyW');
    await bo.sees(({ me }) => me.position[2]).toBeGreaterThan(z + 14);
    await page.keyboard.up('KeyW');
    await expect.poll(() => wren.state().players).toMatchObject([{ vehicle: expect.any(Number) }]);
    await page.keyboard.press('KeyE');
    // The page predicts the exit, and a request can overtake that input. Only another player sees that the server agrees.
    await expect.poll(() => wren.state().players).toMatchObject([{ vehicle: null }]);
    await press('Menu');
    await press('Back to the start');
  }
});

test('hints, the map and settings work by keyboard alone, and are remembered', async ({ world }) => {
  const [ada] = await Promise.all([world.join('Ada'), world.bot('Wren')]);
  const { page } = ada;
  const { keyboard } = page;
  const hint = page.getByRole('region', { name: 'Hint' });
  const colourCount = (canvas: HTMLCanvasElement) =>
    new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;

  async function tabTo(control) {
    for (let presses = 0; presses < 12; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) break;
      await keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
    await expect(control).toHaveCSS('outline-style', 'solid');
  }

  await test.step('a hint goes once it is done', async () => {
    await expect(hint).toContainText('Take a walk');
    await keyboard.down('KeyW');
    await expect(hint).toContainText('Look around');
    await keyboard.up('KeyW');
  });

  await test.step('the map says where things are, and gives the focus back', async () => {
    await expect.poll(() => ada.button('Map').locator('canvas').evaluate(colourCount)).toBeGreaterThan(20);
    await tabTo(ada.button('Map'));
    await keyboard.press('KeyM');
    await expect(page.getByRole('region', { name: 'Legend' })).toContainText(/Start \d+ m south.*Plane \d+ m .*Wren/);
    await keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(ada.button('Map')).toBeFocused();
  });

  await test.step('settings', async () => {
    await keyboard.press('KeyN');
    await keyboard.press('Escape');
    for (const name of ['Menu', 'Leave']) await expect(page.getByRole('button', { name })).toHaveCount(1);
    await tabTo(page.getByRole('tab', { name: 'World' }));
    await keyboard.press('ArrowRight');
    await expect(page.getByRole('tabpanel')).toContainText('The address has ?quality=low');
    await tabTo(page.getByRole('slider', { name: 'Volume' }));
    await keyboard.press('ArrowLeft');
    await expect(page.getByRole('dialog')).toHaveCSS('animation-duration', '0.16s');
    for (const name of ['Minimap', 'Reduce motion']) {
      await tabTo(page.getByRole('switch', { name }));
      await keyboard.press('Space');
    }
  });

  await test.step('all of it outlasts a reload', async () => {
    await page.reload();
    // The hint on looking gives way by itself after a while.
    await expect(hint).toContainText(/Look around|Run/);
    await expect(ada.button('Map')).toHaveCount(0);
    await expect(ada.button('Sound')).toHaveAttribute('aria-pressed', 'false');
    await ada.button('Hide the hints').press('Enter');
    await expect(hint).toHaveCount(0);
    await keyboard.press('KeyH');
    await expect(page.getByRole('dialog')).toHaveCSS('animation-duration', '0s');
    await page.getByRole('tab', { name: 'Help' }).press('ArrowLeft');
    await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('0.65');
    await keyboard.press('ArrowRight');
    await ada.button('Show the hints again').press('Enter');
    await expect(hint).toContainText('Take a walk');
  });
});
