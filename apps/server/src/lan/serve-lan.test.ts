import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { joinBot } from '../bot.ts';
import { wingyard } from '../cli/command.fixture.ts';
import { BLOCK } from '../http/api/client.fixture.ts';
import { testBot } from '../server.fixture.ts';
import { tempFolder } from '../store/temp-folder.fixture.ts';

test('--lan prints HTTPS links, tells bots how to get in, and lets them in both ways', async () => {
  const data = tempFolder();
  const server = wingyard(['--lan', '--host', '127.0.0.1', '--port', '0', '--data', data]);
  const link = await server.link();
  expect(link).toMatch(/^https:\/\/127\.0\.0\.1:\d+$/);
  const file = join(data, 'lan-certificate.pem');
  const lines = server.output.stdout.trimEnd().split('\n');
  expect(lines).toEqual([
    `Wingyard is ready: ${link}`,
    expect.stringContaining('Only this computer can join'),
    expect.stringContaining('warns once'),
    expect.stringContaining(new X509Certificate(readFileSync(file)).fingerprint256),
    expect.stringContaining(`${link}/#key=`),
  ]);

  const trusting = wingyard(['bots', link, '--count', '1', '--seconds', '0.1', '--json'], {
    NODE_EXTRA_CA_CERTS: file,
  });
  await expect(joinBot(link)).rejects.toThrow(/self-signed.*http:\/\/.*NODE_EXTRA_CA_CERTS/);
  const owner = await testBot(/https:\S+/.exec(lines[4])[0].replace('https:', 'http:'));
  expect((await owner.edit({ place: [BLOCK] })).ids).toHaveLength(1);
  expect(JSON.parse((await trusting.ended).stdout)).toMatchObject({ online: 1 });

  server.child.kill('SIGTERM');
  expect((await server.ended).code).toBe(0);
});
