/** A real nginx with the shipped configuration. Only its addresses and its certificate are changed. */
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { keepCertificate } from '../lan/certificate.ts';
import { tempFolder } from '../store/temp-folder.fixture.ts';
import { freePort, startProgram } from '../system-programs.fixture.ts';

const TEMP_KINDS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

function shipped(name, replacements) {
  let text = readFileSync(new URL(`../../../../deploy/${name}`, import.meta.url), 'utf8');
  for (const [old, replacement] of Object.entries(replacements)) {
    if (!text.includes(old)) throw new Error(`deploy/${name} no longer has ${old}`);
    text = text.replace(old, replacement);
  }
  return text;
}

/** `url` reaches the same server block as `secureUrl`, without TLS, for clients that cannot be given a certificate. */
export async function startNginx([first, second]) {
  const folder = tempFolder();
  chmodSync(folder, 0o755);
  const { cert, file } = await keepCertificate(folder, { hostName: 'localhost', addresses: [] });
  const [plain, secure, redirecting] = [await freePort(), await freePort(), await freePort()];
  const nodes = shipped('nginx-nodes.conf', {
    '127.0.0.1:3001': new URL(first).host,
    '127.0.0.1:3002': new URL(second).host,
  });
  const site = shipped('nginx.conf', {
    'listen 80;': `listen 127.0.0.1:${redirecting};`,
    'listen 443 ssl;': `listen 127.0.0.1:${secure} ssl; listen 127.0.0.1:${plain};`,
    '/etc/letsencrypt/live/play.example.com/fullchain.pem': file,
    '/etc/letsencrypt/live/play.example.com/privkey.pem': join(folder, 'lan-key.pem'),
  });
  const temps = TEMP_KINDS.map((kind) => `${kind}_temp_path ${join(folder, kind)};`).join('\n');
  const main = `daemon off; pid ${join(folder, 'nginx.pid')}; error_log stderr notice; events {}`;
  writeFileSync(join(folder, 'nginx.conf'), `${main}\nhttp { access_log off; ${temps}\n${nodes}\n${site} }`);

  const { child, ended, output } = startProgram('nginx', ['-e', 'stderr', '-p', folder, '-c', 'nginx.conf']);
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  await vi.waitUntil(() => child.exitCode !== null || output().includes('start worker process'), 60_000);
  if (child.exitCode !== null) throw new Error(`nginx did not start: ${output()}`);
  return { url: `http://127.0.0.1:${plain}`, secureUrl: `https://127.0.0.1:${secure}`, redirecting, cert };
}
