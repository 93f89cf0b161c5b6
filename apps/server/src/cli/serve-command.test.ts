import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { joinBot } from '../bot.ts';
import { BLOCK, client } from '../http/api/client.fixture.ts';
import { eventually, rawRequest, testBot, testServer } from '../server.fixture.ts';
import { tempFolder } from '../store/temp-folder.fixture.ts';
import { wingyard } from './command.fixture.ts';

/** Stops it by a signal, and gives what it printed and logged. */
async function stop(command, signal: string) {
  command.child.kill(signal);
  const { code, stdout, stderr } = await command.ended;
  const log = stderr.trim().split('\n').map(JSON.parse);
  expect(code).toBe(0);
  expect(log[0]).toMatchObject({ msg: 'Listening', host: '127.0.0.1' });
  expect(log.at(-1)).toMatchObject({ msg: 'Stopped' });
  return { lines: stdout.trimEnd().split('\n'), stderr };
}

test("the first start prints a loopback link and the owner's, and no key is ever logged or stored", async () => {
  const data = tempFolder();
  const first = wingyard(['--port', '0', '--data', data]);
  const link = await first.link();
  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const [ownerLink, ownerKey] = /http:\S+#key=(\w{40})/.exec(first.output.stdout);
  const bot = await testBot(ownerLink);
  await bot.edit({ place: [BLOCK] });
  const { key: builderKey } = (await client(link, ownerKey)('POST', '/main/links', { label: 'Ada' })).body;
  const firstRun = await stop(first, 'SIGINT');
  expect(firstRun.lines).toEqual([`Wingyard is ready: ${link}`, expect.stringContaining(`${link}/#key=`)]);
  await eventually(() => bot.state().connection).toBe('reconnecting');

  const second = wingyard(['--port', '0', '--data', data, '--owner-token', 'keep-this-quiet']);
  const laterLink = await second.link();
  const statuses = [];
  for (const key of [ownerKey, builderKey, 'keep-this-quiet', 'a-wrong-guess']) {
    statuses.push((await client(laterLink, key)('POST', '/main/objects', BLOCK)).status);
  }
  expect(statuses).toEqual([201, 201, 201, 401]);
  const secondRun = await stop(second, 'SIGTERM');
  const hint = `owner-link --data ${JSON.stringify(data)} --port ${new URL(laterLink).port}`;
  expect(secondRun.lines).toEqual([`Wingyard is ready: ${laterLink}`, expect.stringContaining(hint)]);

  const files = readdirSync(data).map((name) => readFileSync(join(data, name), 'latin1'));
  const kept = [firstRun.stderr, secondRun.stderr, ...secondRun.lines, ...files].join();
  expect(files.join().includes('Ada')).toBe(true);
  expect([ownerKey, builderKey, 'keep-this-quiet', 'a-wrong-guess'].filter((key) => kept.includes(key))).toEqual([]);
});

test('variables set what flags do not, and an empty one counts as unset', async () => {
  const command = wingyard(['serve', '--max-players', '1', '--max-upload-mb', '0.5'], {
    WINGYARD_MAX_OBJECTS: '7',
    WINGYARD_PORT: '0',
    WINGYARD_HOST: '',
    WINGYARD_MAX_PLAYERS: '50',
    WINGYARD_PUBLIC_URL: 'https://play.example/',
  });
  const link = await command.link();
  const port = Number(new URL(link).port);
  expect(port).not.toBe(3000);
  expect((await rawRequest(port, '/healthz', { host: 'play.example' })).status).toBe(200);
  expect((await client(link)('GET', '/main')).body.limits).toMatchObject({ maxObjects: 7, maxUploadBytes: 500_000 });
  expect(command.output.stdout).toContain('https://play.example/#key=');
  await testBot(link);
  await expect(joinBot(link)).rejects.toThrow(/full/);
});

test.each([
  [['--port', '80a'], {}, '--port must be a whole number from 0 to 65535, not "80a".'],
  [[], { WINGYARD_HOLD_SECONDS: '1\n2' }, 'WINGYARD_HOLD_SECONDS must be a number from 0 to 86400, not "1\\n2".'],
  [['--prot', '1'], {}, "unknown option '--prot' (Did you mean --port?)"],
  [['start'], {}, 'There is no command "start". See wingyard --help.'],
])('%j %j fails with one line', async (args, variables, message) => {
  expect(await wingyard(args, variables).ended).toEqual({ code: 1, stdout: '', stderr: `wingyard: ${message}\n` });
});

test('a port in use is named', async () => {
  const { port } = await testServer();
  const { code, stderr } = await wingyard(['--port', String(port)]).ended;
  expect(code).toBe(1);
  expect(stderr).toMatch(new RegExp(`^wingyard: Port ${port} on 127.0.0.1 is already in use\\..*\\n$`));
});

test('the help names a variable for every flag of serve', async () => {
  const { code, stdout } = await wingyard(['--help']).ended;
  expect(code).toBe(0);
  expect(stdout.slice(stdout.indexOf('wingyard serve')).match(/WINGYARD_\w+/g)).toEqual([
    'WINGYARD_PORT',
    'WINGYARD_HOST',
    'WINGYARD_LAN',
    'WINGYARD_DATA',
    'WINGYARD_DATABASE_URL',
    'WINGYARD_NODE_URL',
    'WINGYARD_START',
    'WINGYARD_OWNER_TOKEN',
    'WINGYARD_MAX_PLAYERS',
    'WINGYARD_MAX_PER_ADDRESS',
    'WINGYARD_HOLD_SECONDS',
    'WINGYARD_PUBLIC_URL',
    'WINGYARD_TRUST_PROXY',
    'WINGYARD_BROWSER_HOSTING',
    'WINGYARD_BROWSER_RELAY',
    'WINGYARD_ICE_SERVERS',
    'WINGYARD_MAX_WORLDS',
    'WINGYARD_MAX_OBJECTS',
    'WINGYARD_MAX_AWAKE_PROPS',
    'WINGYARD_MAX_PADS',
    'WINGYARD_MAX_LINKS',
    'WINGYARD_MAX_ASSETS',
    'WINGYARD_MAX_ASSETS_MB',
    'WINGYARD_MAX_UPLOAD_MB',
    'WINGYARD_MAX_TRIANGLES',
    'WINGYARD_TEXTURE_SIZE_PX',
    'WINGYARD_MAX_TEXTURE_PX',
    'WINGYARD_MAX_IMPORT_MB',
    'WINGYARD_MAX_NAME_LENGTH',
    'WINGYARD_MAX_CHAT_LENGTH',
    'WINGYARD_MAX_MESSAGE_KB',
    'WINGYARD_LOG_LEVEL',
  ]);
});
