import { avatarGlb } from '../packages/art/src/avatars/avatar.ts';
import { frog } from '../packages/art/src/avatars/frog.ts';
import { expect, test } from './support/world.ts';

const ASSETS = '/api/worlds/main/assets';
const POLL = { intervals: [50] };

/** Three.js announces each scene to this object, if the page has one. */
function watchScenes() {
  window.scenes = [];
  window.__THREE_DEVTOOLS__ = new EventTarget();
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => detail.isScene && window.scenes.push(detail));
}

/** Of each drawn copy of the upload in the world, which is made after the carousel: its heading and its thigh's swing. */
function drawnUploads() {
  const found = [];
  window.scenes[1].traverseVisible((part) => {
    if (!part.isSkinnedMesh || !part.name.startsWith('hopper')) return;
    const heading = part.getWorldDirection(part.position.clone());
    found.push({ headingZ: Math.round(heading.z), swing: part.skeleton.getBoneByName('leftUpperLeg').quaternion.x });
  });
  return found;
}

test.use({ paints: true });

test('an uploaded avatar is chosen in the carousel, walks for others, and falls back once removed', async ({
  world,
}) => {
  const glb = await avatarGlb('hopper', frog());
  const asset = await world.api('POST', `${ASSETS}?kind=avatar&name=${encodeURIComponent('<b>Hopper</b>')}`, glb);
  const ada = await world.open({ prepare: (page) => page.addInitScript(watchScenes) });
  const chosen = ada.page.getByRole('region', { name: 'Avatar' }).locator('output');
  const uploads = () => ada.page.evaluate(drawnUploads);

  await test.step('it follows the built-in ones, under its name, and is remembered', async () => {
    await expect(ada.page.locator('.dots span')).toHaveCount(7);
    await ada.button('Previous avatar').click();
    await expect(chosen).toHaveText('<b>Hopper</b>');
    await ada.page.reload();
    await expect(chosen).toHaveText('<b>Hopper</b>');
  });

  await test.step('it walks for another player, on a skeleton of its own', async () => {
    await ada.enter('Ada');
    const remember = (page) => page.addInitScript((id) => localStorage.setItem('wingyard.avatar', id), asset.id);
    const bo = await world.join('Bo', { prepare: remember });
    await expect.poll(uploads, POLL).toMatchObject([{ headingZ: 1 }, { headingZ: 1 }]);
    await bo.page.keyboard.down('KeyW');
    await expect.poll(async () => (await uploads())[1].swing, POLL).toBeLessThan(-0.25);
    expect((await uploads())[0].swing).toBeGreaterThan(-0.2);
    // From here on only Ada's page need be drawn. Bo's place is held.
    await bo.page.close();
    await ada.seesOthers().toMatchObject([{ name: 'Bo', status: 'dropped' }]);
  });

  await test.step('a new facing shows at once', async () => {
    await world.api('PATCH', `${ASSETS}/${asset.id}`, { facing: '-z' });
    await expect.poll(uploads, POLL).toMatchObject([{ headingZ: -1 }, { headingZ: -1 }]);
  });

  await test.step('once it is removed, its players and the carousel go back to the default', async () => {
    await world.api('DELETE', `${ASSETS}/${asset.id}`);
    await expect.poll(uploads, POLL).toEqual([]);
    await ada.seesOthers().toMatchObject([{ name: 'Bo', visible: true, opacity: 1 }]);
    await ada.leave();
    await expect(chosen).toHaveText('Pilot');
  });
});
