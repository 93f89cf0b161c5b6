import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { addLanRoutes } from './routes.ts';

const LAN_URL = 'https://192.168.1.20:3000';
const PHONE = '192.168.1.77';
const HTML = { Accept: 'text/html,*/*' };

/** Calls the routes with no socket, as if from this address. */
function ask(url, remoteAddress, headers = {}, exposure = {}) {
  const app = new Hono();
  addLanRoutes(app, { loopback: false, lan: true, networkUrls: () => [LAN_URL], ...exposure });
  app.get('*', (c) => c.text('served'));
  return app.request(url, { headers }, { incoming: { socket: { remoteAddress } } });
}

test.each([
  ['http://192.168.1.20:3000/w/main?edit', `${LAN_URL}/w/main?edit`],
  ['http://attic.local/', 'https://attic.local:80/'],
])("a phone's browser at %s is sent on to HTTPS", async (url, location) => {
  const response = await ask(url, PHONE, HTML);
  expect([response.status, response.headers.get('Location')]).toEqual([307, location]);
});

test.each([
  ['this computer', 'http://127.0.0.1:3000/', '::ffff:127.0.0.1', HTML, {}],
  ['a script', 'http://192.168.1.20:3000/', PHONE, { Accept: '*/*' }, {}],
  ['a probe', 'http://192.168.1.20:3000/healthz', PHONE, HTML, {}],
  ['HTTPS', `${LAN_URL}/`, PHONE, HTML, {}],
  ['a proxy', 'http://play.example/', PHONE, { ...HTML, 'X-Forwarded-Proto': 'https' }, {}],
  ['a silent proxy', 'http://192.168.1.20:3000/', PHONE, HTML, { publicUrl: 'https://play.example' }],
  ['a server without --lan', 'http://192.168.1.20:3000/', PHONE, HTML, { lan: false }],
])('%s is answered where it asked', async (_who, url, from, headers, exposure) => {
  expect(await (await ask(url, from, headers, exposure)).text()).toBe('served');
});

test.each([
  ['network', 'http://localhost:3000', '::1', {}, {}, [LAN_URL], true],
  ['withheld', 'http://localhost:3000', PHONE, {}, {}, [], true],
  ['withheld', 'http://localhost:3000', '::1', { 'X-Forwarded-For': PHONE }, {}, [], false],
  ['withheld', 'http://rebound.example:3000', '::1', {}, {}, [], true],
  ['no-network', 'http://localhost:3000', '::1', {}, { networkUrls: () => [] }, [], true],
  ['loopback', 'http://localhost:3000', '::1', {}, { loopback: true, lan: false }, [], false],
  [
    'public',
    'http://localhost:3000',
    '::1',
    {},
    { publicUrl: 'https://play.example' },
    ['https://play.example'],
    false,
  ],
])('the reach is %s at %s from %s with %j', async (reach, origin, from, headers, exposure, origins, selfSigned) => {
  const response = await ask(`${origin}/api/invite`, from, headers, exposure);
  expect(await response.json()).toEqual({ reach, origins, selfSigned });
});
