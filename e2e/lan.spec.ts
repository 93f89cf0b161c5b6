/** The page as another device sees it: under a made-up name, which the browser resolves to loopback. */
import { createHash, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { Builder } from './support/builder.ts';
import { distance, type Player } from './support/player.ts';
import { test as base, expect, OWNER_TOKEN, World } from './support/world.ts';

const NAME = 'wingyard.test';
const MAIN = '/api/worlds/main';

/** A browser of its own, since its flags hold the server's port. */
const test = base.extend<{ openElsewhere(options: object, flags?: string[]): Promise<Player> }>({
  openElsewhere: async ({ playwright, launchOptions, serverOptions, world }, use) => {
    let close = async () => {};
    await use(async (options, flags = []) => {
      const rules = `--host-resolver-rules=MAP ${NAME} ${new URL(world.url).host}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
      const args = [...(launchOptions.args ?? []), rules, '--no-proxy-server', ...flags];
      const browser = await playwright.chromium.launch({ ...launchOptions, args });
      const device = new World(browser, {});
      close = async () => {
        const problems = [...device.problems];
        await device.close();
        await browser.close();
        expect(problems).toEqual([]);
      };
      return device.open({ ...options, link: { url: serverOptions.publicUrl } });
    });
    await close();
  },
});

async function scan(picture: Locator) {
  const image = sharp(await picture.screenshot({ scale: 'css' })).resize(400);
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height, { inversionAttempts: 'dontInvert' })?.data;
}

test.describe('over plain HTTP', () => {
  test.use({ serverOptions: { publicUrl: `http://${NAME}` } });

  test('a page without secure APIs enters, walks, resumes, builds and invites', async ({ world, openElsewhere }) => {
    const ada = await (await openElsewhere({ key: OWNER_TOKEN })).enter('Ada');
    const { page } = ada;
    const secureParts = () => [isSecureContext, crypto.subtle, crypto.randomUUID, navigator.clipboard, navigator.locks];
    expect(await page.evaluate(secureParts)).toEqual([false, undefined, undefined, undefined, undefined]);

    const { id, position: start } = await ada.me();
    await page.keyboard.down('KeyW');
    await ada.sees(({ me }) => distance(me.position, start)).toBeGreaterThan(1.5);
    await page.keyboard.up('KeyW');
    await page.reload();
    await page.waitForFunction(() => window.wingyard?.state().me);
    expect((await ada.me()).id).toBe(id);
    expect(distance((await ada.me()).position, start)).toBeGreaterThan(1);

    await ada.button('Menu').click();
    await ada.button('Invite').click();
    const link = `http://${NAME}/w/main`;
    const dialog = page.getByRole('dialog', { name: 'Invite' });
    await expect(dialog).toContainText('all but talk by voice');
    expect(await scan(dialog.getByRole('img', { name: 'QR code' }))).toBe(link);
    await ada.button('Copy').click();
    await expect(ada.button('Copied')).toBeVisible();
    await page.evaluate(() => {
      document.addEventListener('paste', (event) =>
        Object.assign(window, { pasted: event.clipboardData.getData('text') }),
      );
    });
    await page.keyboard.press('ControlOrMeta+V');
    await expect.poll(() => page.evaluate(() => window.pasted)).toBe(link);
    await ada.button('Close').click();
    await ada.button('Resume').click();

    const before = (await world.api('GET', `${MAIN}/objects`)).length;
    await ada.button('Build').click();
    const builder = await new Builder(ada, 'mouse').ready();
    await builder.press('Add');
    await builder.press('Block');
    const [x, y, z] = (await ada.me()).position;
    await builder.tap(await builder.screenOf([x + 2, y, z + 5]));
    await expect.poll(() => world.api('GET', `${MAIN}/objects`), { intervals: [50] }).toHaveLength(before + 1);
  });
});

test.describe('with --lan', () => {
  test.use({ serverOptions: { lan: true, host: '127.0.0.1', publicUrl: `https://${NAME}` } });

  test('a phone that trusts the kept certificate enters a secure page', async ({ world, openElsewhere }) => {
    const { publicKey } = new X509Certificate(readFileSync(join(world.data, 'lan-certificate.pem')));
    const pin = createHash('sha256').update(publicKey.export({ type: 'spki', format: 'der' }));
    await world.stopServer();
    await world.startServer();

    const trust = `--ignore-certificate-errors-spki-list=${pin.digest('base64')}`;
    const bo = await openElsewhere({ device: 'phone' }, [trust]);
    const [socket] = await Promise.all([bo.page.waitForEvent('websocket'), bo.enter('Bo')]);
    expect(socket.url()).toBe(`wss://${NAME}/socket?world=main`);
    expect(await bo.page.evaluate(() => [isSecureContext, 'mediaDevices' in navigator])).toEqual([true, true]);

    await bo.button('Menu').tap();
    await bo.button('Invite').tap();
    await expect(bo.page.getByLabel('Link to this world')).toHaveValue(`https://${NAME}/w/main`);
    await expect(bo.page.getByRole('dialog', { name: 'Invite' })).toContainText('will warn once');
  });
});
