/** What phones do to a page, and what it loads only when asked. */
import { distance } from './support/player.ts';
import { pyramidGlb } from './support/tiny-glb.ts';
import { expect, OWNER_TOKEN, test } from './support/world.ts';

const ON_DEMAND = /(open-editor|manage-dialog|microphone|playback|parse-upload|parse-avatar|draco|basis)[^/]*$/;

const picture = (player) => player.page.getByText('The picture was lost');
const debugText = (player, label) => player.page.getByRole('row', { name: label }).getByRole('cell');
const canvasSize = ({ page }) => page.locator('#surface').evaluate(({ width, height }) => [width, height]);

async function expectInControl(player, id) {
  await player.sees(({ connection, me }) => [connection, me?.id]).toEqual(['online', id]);
  const from = (await player.me()).position;
  await player.page.keyboard.down('KeyW');
  await player.sees(({ me }) => distance(me.position, from)).toBeGreaterThan(0.3);
  await player.page.keyboard.up('KeyW');
}

/** Paints a frame, and gives the share of its pixels that match those of the last call. */
function compareWithLastPicture() {
  const gl = document.getElementById('surface').getContext('webgl2');
  window.paints = true;
  return new Promise((resolve) => {
    requestAnimationFrame(() => {
      window.paints = false;
      const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
      gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      const matching = pixels.filter((value, index) => Math.abs(value - window.lastPicture?.[index]) < 8);
      window.lastPicture = pixels;
      resolve({ share: matching.length / pixels.length, shades: new Set(pixels).size });
    });
  });
}

test('decoders load with the first upload, and a lost context comes back with the same picture', async ({ world }) => {
  const fetched = [];
  const prepare = async (page) => {
    page.on('request', (request) => fetched.push(...(ON_DEMAND.exec(request.url())?.slice(1) ?? [])));
    await page.emulateMedia({ reducedMotion: 'reduce' });
  };
  const ada = await world.join('Ada', { key: OWNER_TOKEN, prepare });
  const { id, position } = await ada.me();
  await ada.frames(2);
  expect(fetched).toEqual([]);

  const asset = await world.api('POST', '/api/worlds/main/assets?name=Pyramid', pyramidGlb());
  const loaded = ada.page.waitForResponse(`**/assets/${asset.id}`);
  const ahead = [position[0] + 2, position[1], position[2] + 5];
  await world.api('POST', '/api/worlds/main/objects', { asset: asset.id, position: ahead, scale: [2, 2, 2] });
  await loaded;
  const compare = () => ada.page.evaluate(compareWithLastPicture);
  await expect.poll(() => fetched).toEqual(['parse-upload']);
  await ada.frames(10);
  await expect.poll(async () => (await compare()).share).toBeGreaterThan(0.99);

  const loser = await ada.page.evaluateHandle(() =>
    document.getElementById('surface').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await loser.evaluate((extension) => extension.loseContext());
  await expect(picture(ada)).toBeVisible();
  await expect(ada.button('Reload')).toBeVisible();
  await loser.evaluate((extension) => extension.restoreContext());
  await expect(picture(ada)).toBeHidden();
  await ada.frames(2);
  const { share, shades } = await compare();
  expect(share).toBeGreaterThan(0.98);
  expect(shades).toBeGreaterThan(100);
  await expectInControl(ada, id);
});

test('the same player outlives turning, freezing, a failing frame, a failed chunk and a discard', async ({ world }) => {
  world.tolerate(/ERR_FAILED|^WebSocket connection/);
  const prepare = async (page) => {
    await page.addInitScript(() => {
      Object.defineProperty(document, 'wasDiscarded', { value: sessionStorage.getItem('discarded') !== null });
      const isDiscarding = () => sessionStorage.getItem('discarded') !== null;
      window.addEventListener('pagehide', (event) => isDiscarding() && event.stopImmediatePropagation());
    });
  };
  const ada = await world.join('Ada', { key: OWNER_TOKEN, prepare });
  const { id } = await ada.me();

  await test.step('the screen turns, and its pixel ratio changes', async () => {
    const metrics = { width: 320, height: 480, deviceScaleFactor: 0.75, mobile: false };
    await ada.session.send('Emulation.setDeviceMetricsOverride', metrics);
    await expect.poll(() => canvasSize(ada)).toEqual([240, 360]);
    await ada.session.send('Emulation.setDeviceMetricsOverride', { ...metrics, width: 480, height: 320 });
    await expect.poll(() => canvasSize(ada)).toEqual([360, 240]);
  });

  await test.step('the page is frozen and resumed', async () => {
    await ada.session.send('Page.setWebLifecycleState', { state: 'frozen' });
    await ada.session.send('Page.setWebLifecycleState', { state: 'active' });
    await ada.page.bringToFront();
    await expectInControl(ada, id);
  });

  await test.step('frames throw: one report, a way out, and play again when they stop', async () => {
    await ada.page.evaluate(() => {
      WebGL2RenderingContext.prototype.clear = () => {
        throw new Error('A fault in a frame');
      };
    });
    await expect(picture(ada)).toBeVisible();
    await ada.page.evaluate(() => {
      WebGL2RenderingContext.prototype.clear = () => {};
    });
    await expect(picture(ada)).toBeHidden();
    expect(world.problems.splice(0)).toEqual([expect.stringContaining('A fault in a frame')]);
    await expectInControl(ada, id);
  });

  await test.step('the editor fails to load, and loads after the tab has been discarded', async () => {
    await ada.page.route('**/open-editor-*.js', (route) => route.abort(), { times: 1 });
    await ada.button('Build').click();
    await expect(ada.page.getByText('The editor could not be loaded')).toBeVisible();
    await ada.page.evaluate(() => sessionStorage.setItem('discarded', 'yes'));
    await ada.page.reload();
    await ada.page.waitForFunction(() => window.wingyard);
    await expectInControl(ada, id);
    await ada.button('Build').click();
    await ada.sees(({ mode }) => mode).toBe('build');
  });
});

test('a choice of quality applies at once, and changing back and forth leaves nothing behind', async ({ world }) => {
  const ada = await world.join('Ada', { debug: true });
  await expect(debugText(ada, 'Adapts')).toHaveText('no');
  await ada.button('Menu').click();
  await ada.page.getByRole('tab', { name: 'Settings' }).click();

  const drawn = [];
  for (const tier of ['Medium', 'Low', 'Medium', 'Low']) {
    await ada.page.getByRole('radio', { name: tier }).check({ force: true });
    await expect(debugText(ada, 'Quality')).toHaveText(tier.toLowerCase());
    drawn.push({ triangles: (await ada.state()).render.triangles, gpuObjects: await ada.debugFigure('GPU objects')() });
  }
  expect(drawn[0].triangles).toBeGreaterThan(drawn[1].triangles);
  expect(drawn[3].gpuObjects).toBeLessThanOrEqual(drawn[1].gpuObjects);
});
