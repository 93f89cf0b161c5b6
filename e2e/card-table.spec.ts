import { expect, test } from './support/example.ts';

test.use({ exampleName: 'card-table' });
// A slow machine must not lose a turn.
process.env.TURN_SECONDS = '3600';

const PHONE = { viewport: { width: 320, height: 560 }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' };
const DESKTOP = { viewport: { width: 800, height: 600 }, reducedMotion: 'reduce' };
const BO = '<i>Bo</i>';
/** On the strip that the next card leaves uncovered. */
const CORNER = { position: { x: 12, y: 20 } };

const cardsIn = (page, selector) =>
  page.locator(`${selector} .card`).evaluateAll((faces) => faces.map((face) => face.ariaLabel));
const isToPlay = (page) => page.evaluate(() => document.body.classList.contains('my-turn'));

/** Plays a card if one fits, and otherwise draws, or else passes. */
async function act(page, press) {
  const seen = async () => [await cardsIn(page, '#hand'), await isToPlay(page)];
  const before = await seen();
  const fitting = page.locator('#hand .fits').first();
  if (await fitting.isVisible()) {
    await fitting[press](CORNER);
    if (await page.getByRole('dialog').isVisible())
      await page.getByRole('button', { name: 'hearts', exact: true })[press]();
  } else {
    await page.locator((await page.locator('#pass').isVisible()) ? '#pass' : '#stock')[press]();
  }
  await expect.poll(seen, { intervals: [20] }).not.toEqual(before);
}

test('two pages play by mouse and by touch, with a watcher, a refusal and a reload', async ({ example }) => {
  const ada = await example.open(`${example.url}?name=Ada`, DESKTOP);
  await ada.getByRole('button', { name: 'Ready' }).click();
  const bo = await example.open(`${example.url}?name=${encodeURIComponent(BO)}`, PHONE);
  await bo.getByRole('button', { name: 'Ready' }).tap();
  for (const page of [ada, bo]) await expect(page.locator('#hand .card')).toHaveCount(6);
  await expect(ada.locator('#seats bdi')).toHaveText(['You', BO]);

  const hand = await cardsIn(bo, '#hand');
  await bo.getByRole('button', { name: 'Draw' }).tap();
  await expect(bo.getByRole('alert')).toHaveText('It is not your turn.');
  await bo.reload();
  await expect.poll(() => cardsIn(bo, '#hand')).toEqual(hand);

  // Nobody can run out of six cards in ten actions.
  for (let action = 0; action < 10; action++) {
    await expect.poll(async () => (await isToPlay(ada)) !== (await isToPlay(bo)), { intervals: [20] }).toBe(true);
    await ((await isToPlay(ada)) ? act(ada, 'click') : act(bo, 'tap'));
  }
  const watcher = await example.open(`${await ada.locator('#invite').evaluate(({ href }) => href)}&watch`);
  await expect(ada.locator('#watchers')).toHaveText('1 watching');
  const top = await cardsIn(ada, '#pile');
  for (const page of [bo, watcher]) await expect.poll(() => cardsIn(page, '#pile')).toEqual(top);
  await expect(watcher.locator('#hand .card')).toHaveCount(0);
});
