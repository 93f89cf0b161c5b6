import { expect, test } from './support/world.ts';

const WASM = '**/*.wasm';
const LONGEST_NAME = '🦊'.repeat(24);

test('the carousel turns by arrow, key and swipe, a long name is refused, and choices are remembered', async ({
  world,
}) => {
  const bo = await world.open({ device: 'phone' });
  const { page } = bo;
  const chosen = page.getByRole('region', { name: 'Avatar' }).getByRole('status');
  await expect(chosen).toHaveText('Pilot');
  await bo.button('Previous avatar').tap();
  await expect(chosen).toHaveText('Wizard');
  await page.keyboard.press('ArrowRight');
  await expect(chosen).toHaveText('Pilot');
  await bo.fingers.drag({ x: 240, y: 180 }, -120, 0);
  await expect(chosen).toHaveText('Fox');
  await page.getByLabel('Name').fill('🦊'.repeat(25));
  await bo.button('Enter').tap();
  await expect(page.getByLabel('Name')).toHaveAccessibleDescription('Use at most 24 characters.');
  expect((await bo.state()).connection).toBe('welcome');
  await page.getByLabel('Name').fill(LONGEST_NAME);
  await expect(page.getByLabel('Name')).toHaveAccessibleDescription('');
  await page.keyboard.press('ArrowLeft');

  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(chosen).toHaveText('Fox');
  await expect(page.getByLabel('Name')).toHaveValue(LONGEST_NAME);
});

test('with storage blocked and no secure-context APIs, a nameless player enters under a friendly name', async ({
  world,
}) => {
  const restrict = () => {
    const refuse = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get: refuse }, sessionStorage: { get: refuse } });
    for (const api of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, api);
    for (const api of ['getGamepads', 'locks', 'storage']) Reflect.deleteProperty(Navigator.prototype, api);
  };
  const witness = await world.bot('Witness');
  const ada = await world.open({ prepare: (page) => page.addInitScript(restrict) });
  const name = await ada.page.getByLabel('Name').getAttribute('placeholder');
  expect(name).toMatch(/^\w+ \w+$/);
  await ada.enter('   ');
  await expect.poll(() => witness.state().players).toMatchObject([{ name }]);
});

test('a failed download says so; after Try again, an early Enter waits for the loading', async ({ world }) => {
  world.tolerate(/status of 503/);
  const ada = await world.open({ prepare: (page) => page.route(WASM, (route) => route.fulfill({ status: 503 })) });
  const { page } = ada;
  await expect(page.getByRole('alert')).toContainText('The server answered with status 503.');

  const held = new Promise((hold) => page.route(WASM, hold));
  await ada.button('Try again').click();
  await ada.button('Enter').click();
  await expect(page.getByRole('progressbar')).toHaveJSProperty('value', 0);
  expect((await ada.state()).connection).toBe('connecting');
  await (await held).continue();
  await ada.sees(({ connection }) => connection).toBe('online');
});

test('without WebGL the page says what is missing', async ({ world }) => {
  const removeWebGl = () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  };
  const { page } = await world.open({ prepare: (page) => page.addInitScript(removeWebGl) });
  await expect(page.getByRole('alert')).toContainText('Wingyard needs WebGL 2');
  await expect(page.getByRole('button')).toHaveCount(0);
});
