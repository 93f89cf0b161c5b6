import { expect, test } from 'vitest';
import { joinBot } from '../bot.ts';
import { eventually, rawRequest, testBot, testServer } from '../server.fixture.ts';
import { wingyard } from './command.fixture.ts';

test.each(['SIGINT', 'SIGTERM'])('it prints a loopback link that works at once, and %s stops it', async (signal) => {
  const command = wingyard(['--port', '0', '--data', 'unused', '--owner-token', 'keep-this-quiet']);
  const link = await command.link();
  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const bot = await testBot(link);

  command.child.kill(signal);
  const { code, stdout, stderr } = await command.ended;
  expect([code, stdout]).toEqual([0, `Wingyard is ready: ${link}\n`]);
  const log = stderr.trim().split('\n').map(JSON.parse);
  expect(log[0]).toMatchObject({ msg: 'Listening', host: '127.0.0.1' });
  expect(log.at(-1)).toMatchObject({ msg: 'Stopped' });
  expect(stderr).not.toContain('keep-this-quiet');
  await eventually(() => bot.state().connection).toBe('reconnecting');
});

test('variables set what flags do not, and an empty one counts as unset', async () => {
  const command = wingyard(['serve', '--max-players', '1'], {
    WINGYARD_PORT: '0',
    WINGYARD_HOST: '',
    WINGYARD_MAX_PLAYERS: '50',
    WINGYARD_PUBLIC_URL: 'https://play.example/',
  });
  const link = await command.link();
  const port = Number(new URL(link).port);
  expect(port).not.toBe(3000);
  expect((await rawRequest(port, '/healthz', { host: 'play.example' })).status).toBe(200);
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
  expect(stdout.match(/WINGYARD_\w+/g)).toEqual([
    'WINGYARD_PORT',
    'WINGYARD_HOST',
    'WINGYARD_DATA',
    'WINGYARD_OWNER_TOKEN',
    'WINGYARD_MAX_PLAYERS',
    'WINGYARD_MAX_PER_ADDRESS',
    'WINGYARD_HOLD_SECONDS',
    'WINGYARD_PUBLIC_URL',
  ]);
});
