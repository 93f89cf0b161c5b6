import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { addSettingFlags, settingsOf } from './setting-flags.ts';

afterEach(() => void vi.unstubAllEnvs());

function read(args, variable) {
  vi.stubEnv('WINGYARD_LAN', variable);
  vi.stubEnv('WINGYARD_HOST', '');
  return settingsOf(addSettingFlags(new Command()).parse(args, { from: 'user' }));
}

test.each(['1', 'true', 'TRUE', 'yes', 'on'])('WINGYARD_LAN=%s opens every interface', (value) => {
  expect(read([], value)).toMatchObject({ lan: true, host: '0.0.0.0' });
});

test.each(['0', 'false', 'False', 'no', 'off', '', undefined])('WINGYARD_LAN=%s stays on loopback', (value) => {
  expect(read([], value)).toMatchObject({ lan: false, host: '127.0.0.1' });
});

test('the flag wins over its variable, --host over both, and an unclear value is refused', () => {
  expect(read(['--lan'], '0')).toMatchObject({ lan: true, host: '0.0.0.0' });
  expect(read(['--lan', '--host', '127.0.0.1'], '1')).toMatchObject({ lan: true, host: '127.0.0.1' });
  expect(() => read([], 'maybe')).toThrow(/^WINGYARD_LAN must be true or false .*, not "maybe"/);
});
