import { expect, test } from './support/example.ts';
import { Fingers } from './support/fingers.ts';

test.use({ exampleName: 'babylon-arena' });
// The end of a round would clear the scores.
process.env.ROUND_SECONDS = '3600';

const PHONE = { viewport: { width: 320, height: 560 }, hasTouch: true, isMobile: true };
const BO = '<i>Bo</i>';

const row = (page, name) => page.locator('#scores li', { hasText: name });
const score = async (page, name) => Number(await row(page, name).locator('b').textContent());
/** Where a craft's name tag is across the screen, in percent. */
const across = (page, name) =>
  page.locator('#tags bdi', { hasText: name }).evaluate((tag) => Number.parseFloat(tag.style.left));

/** Lets a test cut the page's socket, and keep it from opening another. */
function exposeSockets() {
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      window.socket = this;
      if (window.isCut) this.close();
    }
  };
}

test('two pages race by keys and by touch, and one keeps its score through a cut link and a reload', async ({
  example,
}) => {
  const ada = await example.open(`${example.url}?name=Ada&link=far`);
  await expect(row(ada, 'Bolt')).toBeVisible();
  const bo = await example.open(`${example.url}?name=${encodeURIComponent(BO)}`, PHONE, (page) =>
    page.addInitScript(exposeSockets),
  );
  for (const page of [ada, bo]) await expect(page.locator('#scores li')).toHaveCount(2);
  await expect(row(ada, BO).locator('bdi')).toHaveText(BO);

  const fingers = new Fingers(await bo.context().newCDPSession(bo));
  const thumb = { x: 120, y: 380 };

  await test.step('each sees the other move', async () => {
    const adaWas = await across(bo, 'Ada');
    await ada.keyboard.down('KeyD');
    await expect.poll(() => across(bo, 'Ada')).toBeGreaterThan(adaWas + 15);
    await ada.keyboard.up('KeyD');

    // Bo starts on the left.
    expect(await across(ada, BO)).toBeLessThan(45);
    await fingers.press(thumb);
    await fingers.moveBy(50, 0);
    await expect.poll(() => across(ada, BO)).toBeGreaterThan(55);
  });

  await test.step('a score reaches both', async () => {
    // Turning by the golden angle sweeps the whole floor, wherever the gems lie.
    let angle = 0;
    const sweep = async () => {
      angle += 2.4;
      await fingers.moveTo({ x: thumb.x + 50 * Math.cos(angle), y: thumb.y + 50 * Math.sin(angle) });
      return score(bo, BO);
    };
    await expect.poll(sweep, { intervals: [1200], timeout: 90_000 }).toBeGreaterThan(0);
    await fingers.lift();
    await expect.poll(() => score(ada, BO)).toBeGreaterThan(0);
  });

  await bo.evaluate(() => {
    window.isCut = true;
    window.socket.close();
  });
  await expect(bo.locator('#banner')).toHaveText(/Reconnecting/);
  await expect(row(ada, BO)).toHaveClass(/away/);
  const held = await score(ada, BO);

  async function expectBoBack() {
    await expect(bo.locator('#scores .you bdi')).toHaveText(BO);
    await expect(bo.locator('#banner')).toBeHidden();
    await expect(row(ada, BO)).not.toHaveClass(/away/);
    await expect(bo.locator('#scores li')).toHaveCount(2);
    // The craft may coast into one more gem.
    expect(await score(bo, BO)).toBeGreaterThanOrEqual(held);
  }
  await bo.evaluate(() => {
    window.isCut = false;
  });
  await expectBoBack();
  await bo.reload();
  await expectBoBack();
});
