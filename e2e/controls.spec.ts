import { distance } from './support/player.ts';
import { expect, test } from './support/world.ts';

const OPEN_GROUND = { x: 200, y: 200 };

const animation = ({ me }) => me.animation;

async function expectStopped(player) {
  await player.restingPlace();
  await player.sees(animation).toBe('idle');
}

test('keyboard, gamepad and mouse', async ({ world }) => {
  const ada = await world.join('Ada');
  const { keyboard, mouse } = ada.page;
  const spawn = (await ada.me()).position;

  await test.step('keys go by position: KeyW that types z walks forward', async () => {
    const azerty = { code: 'KeyW', key: 'z', windowsVirtualKeyCode: 90 };
    await ada.session.send('Input.dispatchKeyEvent', { type: 'keyDown', ...azerty });
    await ada.sees(({ me }) => me.position[2] - spawn[2]).toBeGreaterThan(1);
    await ada.session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...azerty });
    await expectStopped(ada);
    expect((await ada.me()).position[0]).toBeCloseTo(spawn[0], 1);
  });

  await test.step('losing focus with keys held stops the walker', async () => {
    await keyboard.down('ShiftLeft');
    await keyboard.down('KeyS');
    await ada.sees(animation).toBe('run');
    // A headless window never loses the focus, but a page does lose it to a frame.
    await ada.page.evaluate(() => document.body.appendChild(document.createElement('iframe')).contentWindow.focus());
    await expectStopped(ada);
    await keyboard.up('KeyS');
    await keyboard.up('ShiftLeft');
    await ada.page.evaluate(() => {
      document.querySelector('iframe').remove();
      window.focus();
    });
  });

  await test.step('the menu releases the keys, and keeps them while it is open', async () => {
    await keyboard.down('KeyW');
    await ada.sees(animation).toBe('walk');
    await keyboard.press('Escape');
    await expect(ada.button('Leave')).toBeVisible();
    await keyboard.down('KeyD');
    await expectStopped(ada);
    await keyboard.up('KeyW');
    await keyboard.up('KeyD');
    await keyboard.press('Escape');
    await expect(ada.button('Leave')).toBeHidden();
  });

  await test.step('a gamepad runs, brings its own hint, and stops when unplugged', async () => {
    await ada.page.evaluate(() => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 7 }));
      navigator.getGamepads = () => [null, { mapping: 'standard', timestamp: 1, axes: [0, -1, 0, 0], buttons }];
    });
    await ada.sees(animation).toBe('run');
    await expect(ada.page.getByRole('region', { name: 'Hint' })).toContainText('Right stick');
    await ada.page.evaluate(() => Reflect.deleteProperty(navigator, 'getGamepads'));
    await expectStopped(ada);
  });

  await test.step('dragging right turns the way ahead to the right', async () => {
    await mouse.move(100, 150);
    await mouse.down();
    await mouse.move(300, 150, { steps: 3 });
    await mouse.up();
    await keyboard.down('ArrowUp');
    await ada.sees(({ me }) => me.yaw).toBeCloseTo(-1, 1);
    await keyboard.up('ArrowUp');
  });

  await test.step('a click locks the pointer, and is no tap', async () => {
    await mouse.click(240, 150);
    await expect.poll(() => ada.page.evaluate(() => document.pointerLockElement?.id)).toBe('surface');
    await expectStopped(ada);
  });

  await test.step('leaving the lock opens the menu', async () => {
    // What the browser does on Escape, a key that the page then never sees.
    await ada.page.evaluate(() => document.exitPointerLock());
    await ada.button('Resume').click();
  });

  await test.step('a lost WebGL context is explained, and play goes on when it is back', async () => {
    const context = await ada.page.evaluateHandle(() =>
      document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
    );
    await keyboard.down('KeyW');
    await ada.sees(animation).toBe('walk');
    await context.evaluate((extension) => extension.loseContext());
    await expect(ada.page.getByRole('alert')).toContainText('The picture was lost');
    await context.evaluate((extension) => extension.restoreContext());
    await expect(ada.button('Menu')).toBeVisible();
    await expectStopped(ada);
    expect((await ada.state()).render.triangles).toBeGreaterThan(1000);
  });
});

test('one finger', async ({ world }) => {
  const bo = await world.join('Bo', { device: 'phone' });
  const { fingers } = bo;
  const spawn = (await bo.me()).position;

  await test.step('a drag to the right turns a standing walker right, and does not walk', async () => {
    await fingers.drag({ x: 100, y: 250 }, 100, 6);
    await bo.sees(({ me }) => me.yaw).toBeCloseTo(-1.2, 1);
    expect(distance((await bo.me()).position, spawn)).toBeLessThan(0.01);
  });

  await test.step('the jump button jumps, and is no tap', async () => {
    const jump = await bo.centreOf(bo.button('Jump'));
    await bo.catchesAnimation('jump', null, () => fingers.tap(jump));
    await expectStopped(bo);
    expect(distance((await bo.me()).position, spawn)).toBeLessThan(0.01);
  });

  await test.step('a cancelled touch stops the walker', async () => {
    await fingers.tap(OPEN_GROUND);
    await bo.sees(animation).toBe('walk');
    await fingers.press(OPEN_GROUND);
    await fingers.moveBy(-40, 0);
    await fingers.cancel();
    await expectStopped(bo);
  });

  await test.step('the surface neither scrolls nor zooms', async () => {
    await fingers.drag(OPEN_GROUND, 0, 150);
    await fingers.press({ x: 160, y: 220 });
    await fingers.drag({ x: 160, y: 200 }, 0, -120, 1);
    await fingers.lift();
    expect(await bo.page.evaluate(() => [window.scrollY, window.visualViewport.scale])).toEqual([0, 1]);
  });
});

test('the stick walks and runs while a second finger looks and jumps, and is remembered', async ({ world }) => {
  const bo = await world.join('Bo', { device: 'phone' });
  const { fingers, page } = bo;
  await bo.button('Menu').tap();
  await page.getByRole('tab', { name: 'Settings' }).tap();
  await page.getByLabel('Stick', { exact: true }).tap();
  await bo.button('Resume').tap();
  const stick = await bo.centreOf(page.getByLabel('Movement stick'));

  await fingers.tap(OPEN_GROUND);
  await expectStopped(bo);
  await fingers.press(stick);
  await fingers.moveBy(0, -40);
  await bo.sees(animation).toBe('walk');
  await fingers.drag(OPEN_GROUND, 50, 0, 1);
  await bo.sees(({ me }) => me.yaw).toBeCloseTo(-0.4, 1);
  await fingers.drag(OPEN_GROUND, -50, 0, 1);
  const jump = await bo.centreOf(bo.button('Jump'));
  await bo.catchesAnimation('jump', null, () => fingers.tap(jump, 1));
  await fingers.moveBy(0, -40);
  await bo.sees(animation).toBe('run');
  await fingers.lift();
  await expectStopped(bo);

  await fingers.press(stick);
  await fingers.moveBy(0, 40);
  await bo.sees(animation).toBe('walk');
  await fingers.cancel();
  await expectStopped(bo);

  await page.reload();
  await expect(page.getByLabel('Movement stick')).toBeVisible();
});
