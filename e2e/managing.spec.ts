import { expect, OWNER_TOKEN, test } from './support/world.ts';

const LABEL = '<b>Art</b> club';
const BUILDER = '<img src=x> Ann';
const OBJECTS = '/api/worlds/main/objects';

test('the owner lets a builder in and out, restores the world, and copies it', async ({ world }) => {
  world.tolerate(/status of 409/);
  const startCount = (await world.api('GET', OBJECTS)).length;
  const owner = await world.open({
    key: OWNER_TOKEN,
    // As on plain HTTP.
    prepare: (page) => page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard')),
  });
  const { page } = owner;
  const tab = (name: string) => page.getByRole('tab', { name });
  const confirm = (name: string) => page.locator('.confirmation').getByRole('button', { name }).press('Enter');
  const press = (name: string) => owner.button(name).press('Enter');

  const link = await test.step('the owner makes a link and copies it', async () => {
    await expect(page.locator('.role-badge')).toHaveText('Owner');
    expect(page.url()).toBe(`${world.url}/?quality=low`);
    await press('Manage');
    await tab('Worlds').press('ArrowLeft');
    await tab('Rules').press('ArrowLeft');
    const label = page.getByLabel('Who is it for?');
    await label.fill(LABEL);
    await label.press('Enter');
    await press('Copy');
    await label.press('ControlOrMeta+v');
    await expect(label).toHaveValue(/\/w\/main#key=\w{40}$/);
    return new URL(await label.inputValue());
  });
  const key = link.hash.replace('#key=', '');

  const builder = await world.join(BUILDER, { device: 'phone', path: link.pathname, key });
  await test.step('the builder reads the history, but cannot restore', async () => {
    const placed = await fetch(world.url + OBJECTS, {
      method: 'POST',
      headers: { Authorization: `Bearer ${key}` },
      body: JSON.stringify({ asset: 'block', position: [30, 5, 30] }),
    });
    expect(placed.status).toBe(201);
    await builder.button('Menu').tap();
    await expect(builder.page.locator('.role-badge')).toHaveText('Builder');
    await builder.button('History').tap();
    await expect(builder.page.getByRole('list', { name: 'Edits' })).toContainText(`Placed Block${LABEL}, via`);
    await expect(builder.page.getByRole('dialog', { name: 'Manage' }).getByRole('tab')).toHaveText(['History']);
    await expect(builder.button('Restore to here')).toHaveCount(0);
  });

  await test.step('a revoked link is explained', async () => {
    await expect(page.getByRole('list', { name: 'Builder links' })).toContainText(LABEL);
    await press('Revoke');
    await confirm('Revoke');
    await expect(page.getByText('No links yet')).toBeVisible();
    await expect(builder.page.getByRole('alert')).toContainText('Your builder link has been revoked');
    await expect(builder.page.locator('.role-badge')).toHaveText('Visitor');
    await builder.page.close();
  });

  await test.step('a restore can be undone', async () => {
    await tab('Builders').press('ArrowLeft');
    await page.getByRole('listitem').filter({ hasText: 'The very beginning' }).getByRole('button').press('Enter');
    await confirm('Restore');
    await expect(page.locator('.note')).toContainText('Done. 1 object changed.');
    expect(await world.api('GET', OBJECTS)).toHaveLength(startCount);
    await press('Undo that');
    await expect(page.getByText('Undo: placed Block')).toBeVisible();
    expect(await world.api('GET', OBJECTS)).toHaveLength(startCount + 1);
  });

  await test.step('a world is created, and an export imported under another name', async () => {
    await tab('History').press('ArrowLeft');
    await page.getByLabel('Flat ground').press('Space');
    await page.getByLabel('Call it').fill('enter my name');
    await press('Create');
    const [download] = await Promise.all([page.waitForEvent('download'), press('Export')]);
    expect(download.suggestedFilename()).toBe('main.zip');
    await page.locator('input[type=file]').setInputFiles(await download.path());
    await expect(page.getByRole('alert')).toContainText('There is a world named "main" already');
    await page.getByLabel('Import it as').fill('main copy');
    await press('Import');
    await expect(page.getByText('Imported')).toBeVisible();
    expect(await world.api('GET', '/api/worlds/main-copy/objects')).toEqual(await world.api('GET', OBJECTS));
  });

  await test.step('the welcome screen leads to them', async () => {
    await page.keyboard.press('Escape');
    const links = page.getByRole('navigation', { name: 'Worlds' }).getByRole('link');
    await expect(links).toHaveText([/^main \d online$/, 'enter-my-name 0 online', 'main-copy 0 online']);
    await expect(links.last()).toHaveAttribute('href', '/w/main-copy?quality=low');
    await expect(page.getByRole('button', { name: 'Enter' })).toHaveCount(1);
    await expect(page.getByLabel('Name')).toHaveCount(1);
  });
});
