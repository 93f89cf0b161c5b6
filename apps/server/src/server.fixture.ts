import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { joinBot } from './bot.ts';
import { serve } from './serve.ts';
import { readSettings } from './settings/settings.ts';
import { tempFolder } from './store/temp-folder.fixture.ts';

export const OWNER = 'owner-token-for-tests';

/** A real server on a free loopback port, closed when the test ends. */
export async function testServer(options = {}, pageFolder = '/no-page-here') {
  const usual = { port: 0, logLevel: 'error', start: 'flat', data: tempFolder(), ownerToken: OWNER };
  const server = await serve(readSettings({ ...usual, ...options }), pageFolder);
  onTestFinished(() => server.close());
  return server;
}

export async function testBot(url: string, name = 'Bot', options = {}) {
  const bot = await joinBot(url, { name, ...options });
  onTestFinished(() => bot.leave());
  return bot;
}

/** Waits for something that real sockets bring. The limit guards against a hang and says nothing about speed. */
export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 60_000 });

export async function playerCount(url: string) {
  const [main] = await (await fetch(`${url}/api/worlds`)).json();
  return main.players;
}

/** Unlike fetch, this sends the path and the headers as given, and does not decompress. */
export function rawRequest(port: number, path: string, headers = {}, method = 'GET') {
  return new Promise((resolve, reject) => {
    const sent = request({ host: '127.0.0.1', port, path, headers, method, agent: false }, async (response) => {
      resolve({ status: response.statusCode, headers: response.headers, body: await buffer(response) });
    });
    sent.on('error', reject).end();
  });
}
