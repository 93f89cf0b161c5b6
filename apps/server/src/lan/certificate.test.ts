import { X509Certificate } from 'node:crypto';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../store/temp-folder.fixture.ts';
import { keepCertificate } from './certificate.ts';

const DAY_MS = 86_400_000;
const NOW = Date.parse('2030-03-01T12:00:00Z');
const HOME = { hostName: 'attic', addresses: ['192.168.1.20'] };

test("it names the machine, meets Apple's rules, and keeps its key private", async () => {
  const folder = tempFolder();
  const parsed = new X509Certificate((await keepCertificate(folder, HOME, NOW)).cert);
  expect(parsed.subjectAltName).toBe(
    'DNS:localhost, DNS:attic, DNS:attic.local, IP Address:192.168.1.20, IP Address:127.0.0.1, IP Address:0:0:0:0:0:0:0:1',
  );
  expect(parsed.keyUsage).toEqual(['1.3.6.1.5.5.7.3.1']);
  expect(parsed.ca).toBe(false);
  expect((Date.parse(parsed.validTo) - Date.parse(parsed.validFrom)) / DAY_MS).toBe(397);
  expect(Date.parse(parsed.validFrom)).toBe(NOW - DAY_MS);
  expect(readdirSync(folder).sort()).toEqual(['lan-certificate.pem', 'lan-key.pem']);
  if (process.platform !== 'win32') expect(statSync(join(folder, 'lan-key.pem')).mode & 0o777).toBe(0o600);
});

test('a host name that no certificate can hold is left out', async () => {
  const { cert } = await keepCertificate(tempFolder(), { hostName: 'Zoë’s, laptop', addresses: [] }, NOW);
  expect(new X509Certificate(cert).subjectAltName).toMatch(/^DNS:localhost, IP/);
});

test('it stays until its last month, and is replaced if the clock was wrong', async () => {
  const folder = tempFolder();
  const onDay = async (day) => (await keepCertificate(folder, HOME, NOW + day * DAY_MS)).fingerprint;
  const first = await onDay(0);
  expect(await onDay(365)).toBe(first);
  const second = await onDay(367);
  expect(second).not.toBe(first);
  expect(await onDay(0)).not.toBe(second);
});

test('a new network renews it once, and going back does not', async () => {
  const folder = tempFolder();
  const at = async (...addresses) => (await keepCertificate(folder, { ...HOME, addresses }, NOW)).fingerprint;
  const home = await at('192.168.1.20');
  expect(await at()).toBe(home);
  const both = await at('10.0.0.5');
  expect(both).not.toBe(home);
  expect(await at('192.168.1.20')).toBe(both);
});

test('a damaged file, or a key from another pair, renews it', async () => {
  const folder = tempFolder();
  const stranger = await keepCertificate(tempFolder(), HOME, NOW);
  let last = await keepCertificate(folder, HOME, NOW);
  const damages = [
    ['lan-key.pem', ''],
    ['lan-key.pem', stranger.key],
    ['lan-certificate.pem', last.cert.slice(0, 200)],
  ];
  for (const [name, text] of damages) {
    writeFileSync(join(folder, name), text);
    const next = await keepCertificate(folder, HOME, NOW);
    expect(next.fingerprint).not.toBe(last.fingerprint);
    expect(await keepCertificate(folder, HOME, NOW)).toEqual(next);
    last = next;
  }
});
