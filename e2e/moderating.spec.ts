import { expect, OWNER_TOKEN, test } from './support/world.ts';

const PASSWORD = 'open sesame';
const GUEST = '<img src=x> Gus';
const WORLD = '/api/worlds/main';

test('the owner locks a world and bans a guest, who comes back from both', async ({ world }) => {
  world.tolerate(/status of 401/);
  const [owner, guest] = await Promise.all([
    world.join('Olive', { key: OWNER_TOKEN }),
    world.join(GUEST, { device: 'phone' }),
  ]);
  const { page } = owner;
  const press = (name: string) => owner.button(name).press('Enter');
  const password = guest.page.getByLabel('Password');
  const notice = guest.page.getByRole('alert');

  async function openRules() {
    await press('Manage');
    await page.getByRole('tab', { name: 'Rules' }).press('Enter');
  }

  await test.step('the owner sets the chat and a password', async () => {
    await press('Menu');
    await openRules();
    await page.getByLabel('Presets only').press('Space');
    await press('Edit phrases');
    await press('Remove phrase 1');
    await expect(owner.button('Save phrases')).toBeInViewport({ ratio: 1 });
    await press('Add a phrase');
    await expect(page.getByLabel('Phrase 13', { exact: true })).toBeFocused();
    await page.keyboard.insertText('Line up');
    await press('Save phrases');
    await expect(owner.button('Edit phrases')).toBeVisible();
    await page.getByLabel('New password').fill(PASSWORD);
    await press('Lock');
    await expect(page.getByText('This world is locked.')).toBeVisible();
    const { chat, phrases } = (await world.api('GET', WORLD)).settings;
    expect([chat, phrases.at(0), phrases.at(-1)]).toEqual(['presets', 'Follow me', 'Line up']);
  });

  await test.step('the guest is put out, and gets the password wrong and then right', async () => {
    await expect(notice).toContainText('This world has a new password');
    await guest.button('Back').tap();
    await password.fill('open barley');
    await expect(guest.page.getByLabel('Name')).toHaveCount(1);
    await password.press('Enter');
    await expect(notice).toHaveText('That is not the password.');
    await password.fill(PASSWORD);
    await guest.button('Enter').tap();
    await guest.sees(({ connection }) => connection).toBe('online');
    expect(await guest.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(PASSWORD);
  });

  await test.step('a ban is explained and lifted, and the pass still works', async () => {
    await page.keyboard.press('Escape');
    await page.getByRole('list', { name: 'Players' }).getByRole('button', { name: GUEST }).press('Enter');
    await press('Ban');
    await page.locator('.confirmation').getByRole('button', { name: 'Ban' }).press('Enter');
    await expect(notice).toContainText('You are banned from this world');

    await openRules();
    await expect(page.getByRole('list', { name: 'Bans and mutes' })).toContainText(`${GUEST}Banned`);
    await press('Unban');
    await expect(page.getByText('Nobody is banned or muted')).toBeVisible();
    await guest.button('Back').tap();
    await guest.button('Enter').tap();
    await guest.sees(({ connection }) => connection).toBe('online');
  });

  await test.step('a password that is set while the welcome screen is open is asked for on Enter', async () => {
    await guest.leave();
    await world.api('POST', `${WORLD}/password`, { password: 'open barley' });
    await guest.button('Enter').tap();
    await expect(password).toBeVisible();
  });
});
