import { distance } from './support/player.ts';
import { expect, OWNER_TOKEN, test } from './support/world.ts';

const ODD_NAME = '<i>"مرحبا"</i> 你好👩‍👩‍👧';
const ODD_LINE = `<img src=x onerror=alert(1)> 'שלום' नमस्ते 🎉`;

test('the rows scroll under a finger while the avatar stays, and the game goes on round the menu', async ({
  world,
}) => {
  const ada = await world.join('Ada', { device: 'phone' });
  const { page, fingers } = ada;
  const menu = page.getByRole('dialog', { name: 'Quick chat' });
  const log = page.getByRole('log');
  const before = await ada.me();
  const outside = { x: 60, y: 420 };

  await fingers.tap(await ada.centreOf(ada.button('Chat')));
  for (const name of ['Emoji', 'Phrases']) {
    const row = menu.getByRole('toolbar', { name });
    await fingers.scroll({ ...(await ada.centreOf(row)), x: 260 }, -160, 0);
    await expect.poll(() => row.evaluate((element) => element.scrollLeft)).toBeGreaterThan(60);
  }
  await ada.frames(3);
  const after = await ada.me();
  expect(after).toMatchObject({ yaw: before.yaw, animation: 'idle' });
  expect(distance(after.position, before.position)).toBe(0);
  await expect(log).toBeEmpty();

  await fingers.press(outside);
  await fingers.moveBy(60, 0);
  await ada.sees(({ me }) => me?.yaw).toBeCloseTo(before.yaw - 0.72, 1);
  await world.api('PATCH', '/api/worlds/main', { chat: 'presets', phrases: ['Ahoy', 'Land ho'] });
  await expect(menu).toContainText('only emoji and phrases');
  await expect(menu.getByLabel('Message')).toHaveCount(0);
  await fingers.drag(await ada.centreOf(ada.button('Land ho')), -30, 0, 1);
  await fingers.tap(await ada.centreOf(ada.button('Ahoy')), 1);
  await expect(log).toHaveText('Ada Ahoy');
  await expect(page.locator('.bubble')).toHaveText('Ahoy');
  await expect(menu).toBeHidden();
  await fingers.moveBy(60, 0);
  await ada.sees(({ me }) => me?.yaw).toBeCloseTo(before.yaw - 1.44, 1);
});

test('typing never moves the avatar, all text stays text, and the owner keeps order from the list', async ({
  world,
}) => {
  const ada = await world.join('Ada', { key: OWNER_TOKEN });
  const { page, session } = ada;
  const { keyboard } = page;
  const field = page.getByLabel('Message');
  const history = page.getByRole('region', { name: 'Chat history' });
  const bot = await world.bot(`${ODD_NAME}\u0007`);

  await test.step('opening the field frees the mouse and lets go of held keys', async () => {
    await page.mouse.click(300, 260);
    await page.waitForFunction(() => document.pointerLockElement);
    await keyboard.down('KeyS');
    await ada.sees(({ me }) => me?.animation).toBe('walk');
    await keyboard.press('KeyT');
    await expect(field).toBeFocused();
    await page.waitForFunction(() => !document.pointerLockElement);
    await ada.sees(({ me }) => me?.animation).toBe('idle');
    await keyboard.up('KeyS');
  });

  await test.step('the keys of a composition belong to the input method', async () => {
    const position = await ada.restingPlace();
    await keyboard.type('wasd eg ');
    await session.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
    for (const key of ['Enter', 'Escape']) {
      await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code: key });
    }
    await session.send('Input.insertText', { text: '日本' });
    const safarisEnter = { type: 'rawKeyDown', key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 } as const;
    await session.send('Input.dispatchKeyEvent', safarisEnter);
    await bot.say(`${ODD_LINE}\u202e\u0000`);
    await expect(history).toContainText(`${ODD_NAME} ${ODD_LINE}`);
    await expect(page.locator('.bubble bdi')).toHaveText([ODD_LINE]);
    await expect(field).toHaveValue('wasd eg 日本');
    const after = await ada.me();
    expect(after).toMatchObject({ animation: 'idle', vehicle: null });
    expect(distance(after.position, position)).toBeLessThan(0.02);
    await keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await keyboard.press('Enter');
    await expect(field).toBeFocused();
    await keyboard.press('Enter');
    await expect(page.getByRole('log')).toContainText('Ada wasd eg 日本');
  });

  await test.step('a muted player goes unheard, and a banned one is put out', async () => {
    await ada.button('Menu').click();
    const row = page.getByRole('list', { name: 'Players' }).getByRole('listitem').last();
    await expect(row.locator('bdi')).toHaveText(ODD_NAME);
    await expect(page.locator('img, i')).toHaveCount(0);
    await row.getByRole('button').click();
    await bot.say('Still here');
    await expect(page.locator('.recent-lines')).toContainText('Still here');
    await ada.button('Mute for me').click();
    await expect(page.locator('.recent-lines')).not.toContainText('Still here');
    await ada.button('Ban').click();
    await page.getByRole('dialog', { name: 'Ban this player?' }).getByRole('button', { name: 'Ban' }).click();
    await ada.seesOthers().toEqual([]);
  });
});
