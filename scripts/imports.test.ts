import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT, tool } from './steps/processes.js';

/** Each is a line added to a file, and the rule that must then name that file. */
const PLANTED = [
  ['no-cycles', 'apps/server/src/planted-a.ts', "import './planted-b.ts';"],
  ['no-unresolved', 'apps/web/src/planted.ts', "import '@wingyard/net/src/wire/bits.ts';"],
  ['net-stands-alone', 'packages/net/src/planted-game.ts', "import type { Vec3 } from '@wingyard/game';"],
  ['net-stands-alone', 'packages/net/src/planted-three.ts', "import 'three';"],
  ['net-is-portable', 'packages/net/src/browser.ts', "import './planted-files.ts';"],
  ['net-is-portable', 'packages/net/src/testing.ts', "import 'ws';"],
  ['packages-know-no-apps', 'packages/game/src/planted-app.ts', "import '../../../apps/server/src/routes.ts';"],
  ['apps-stay-apart', 'apps/web/src/planted-server.ts', "import '../../server/src/routes.ts';"],
  ['game-is-portable', 'packages/game/src/planted-node.ts', "import 'node:fs';"],
  ['game-is-portable', 'packages/game/src/planted-bare-node.ts', "import 'path';"],
  ['game-is-portable', 'packages/game/src/planted-three.ts', "import 'three';"],
  ['game-is-portable', 'packages/game/src/planted-sockets.ts', "import '@wingyard/net/node';"],
  ['game-reaches-no-renderer', 'packages/game/src/index.ts', "import '@wingyard/art';"],
  ['only-physics-imports-jolt', 'packages/game/src/movement/planted.ts', "import 'jolt-physics';"],
  ['net-through-its-entries', 'bench/src/planted-net.ts', "import '../../packages/net/src/wire/bits.ts';"],
  ['game-through-its-entries', 'apps/web/src/planted-game.ts', "import '../../../packages/game/src/math/vector.ts';"],
  ['bench-uses-public-entries', 'bench/src/planted-server.ts', "import '../../apps/server/src/routes.ts';"],
  ['examples-stand-alone', 'examples/planted/game.ts', "import '@wingyard/game';"],
  ['nothing-imports-the-fuzzers', 'apps/server/src/planted-fuzz.ts', "import '../../../fuzz/planted.ts';"],
  ['source-imports-no-tests', 'apps/server/src/planted-fixture-user.ts', "import './planted.fixture.ts';"],
];

const ACCOMPLICES = [
  ['apps/server/src/planted-b.ts', "import './planted-a.ts';"],
  ['apps/server/src/planted.fixture.ts', ''],
  ['fuzz/planted.ts', ''],
  ['packages/net/src/planted-files.ts', "import 'node:fs';"],
  ['apps/server/src/planted-innocent.ts', "import '@wingyard/game'; import '@wingyard/net/node'; import 'node:fs';"],
];

let copy: string;
let violations: { rule: { name: string }; from: string }[];

beforeAll(() => {
  copy = realpathSync(mkdtempSync(join(tmpdir(), 'wingyard-imports-')));
  copySources();
  linkDependencies();
  for (const folder of ['examples/planted', 'fuzz']) mkdirSync(join(copy, folder), { recursive: true });
  for (const [, file, line] of PLANTED) appendFileSync(join(copy, file), `${line}\n`);
  for (const [file, line] of ACCOMPLICES) appendFileSync(join(copy, file), `${line}\n`);

  const [node, depcruise] = tool('dependency-cruiser', 'depcruise');
  const args = [depcruise, 'packages', 'apps', 'bench', 'examples', '--output-type', 'json'];
  const { stdout, stderr } = spawnSync(node, args, { cwd: copy, encoding: 'utf8', maxBuffer: 100e6 });
  expect(stderr).toBe('');
  violations = JSON.parse(stdout).summary.violations;
});

afterAll(() => rmSync(copy, { recursive: true, force: true }));

function copySources() {
  const filter = (path) => !['node_modules', 'dist'].includes(basename(path));
  for (const path of ['packages', 'apps', 'bench', 'package.json', '.dependency-cruiser.js']) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true, filter });
  }
}

/** The workspaces must resolve inside the copy, and everything else to what is installed. */
function linkDependencies() {
  mkdirSync(join(copy, 'node_modules/@wingyard'), { recursive: true });
  for (const name of readdirSync(join(ROOT, 'node_modules')).filter((entry) => entry !== '@wingyard')) {
    symlinkSync(join(ROOT, 'node_modules', name), join(copy, 'node_modules', name), 'junction');
  }
  for (const name of readdirSync(join(ROOT, 'node_modules/@wingyard'))) {
    const workspace = relative(ROOT, realpathSync(join(ROOT, 'node_modules/@wingyard', name)));
    symlinkSync(join(copy, workspace), join(copy, 'node_modules/@wingyard', name), 'junction');
  }
}

const rulesBrokenBy = (file) => violations.filter(({ from }) => from === file).map(({ rule }) => rule.name);

test.each(PLANTED)('%s catches %s', (rule, file) => {
  expect(rulesBrokenBy(file)).toContain(rule);
});

test('an import that follows the layers is let through', () => {
  expect(rulesBrokenBy('apps/server/src/planted-innocent.ts')).toEqual([]);
});

test('every rule has a planted violation', async () => {
  const { default: config } = await import('../.dependency-cruiser.js');
  expect(new Set(PLANTED.map(([rule]) => rule))).toEqual(new Set(config.forbidden.map(({ name }) => name)));
});
