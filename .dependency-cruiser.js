// The layers of docs/architecture.md, as rules. scripts/imports.test.ts plants a violation of each.
import { builtinModules } from 'node:module';

const TESTS = '\\.(test|fixture)\\.ts$';
const CONFIGS = '\\.config\\.ts$';
const FUZZ = '^fuzz/';
const NET_ENTRIES = '^packages/net/src/(index|browser|node|testing)\\.ts$';
const NET_PORTABLE_ENTRIES = '^packages/net/src/(index|browser|testing)\\.ts$';
const GAME_ENTRIES = '^packages/game/src/(index|physics/index)\\.ts$';

const installed = (...names) => `(^|/)node_modules/(@types/)?(${names.join('|')})/`;
const NODE_ONLY = `^node:|^(${builtinModules.join('|')})$|${installed('ws')}`;

const rules = [
  {
    name: 'no-cycles',
    from: {},
    to: { circular: true },
  },
  {
    name: 'no-unresolved',
    comment: 'An import that cannot be followed would slip past every other rule.',
    from: {},
    // Vite's plugins supply the virtual modules.
    to: { couldNotResolve: true, pathNot: '^virtual:' },
  },
  {
    name: 'net-stands-alone',
    comment: 'The library knows no game, renderer or physics engine.',
    from: { path: '^packages/net/' },
    to: { path: `^(apps|bench|packages/(?!net/))|${installed('three', '@babylonjs', 'jolt-physics', 'preact')}` },
  },
  {
    name: 'net-is-portable',
    comment: 'Node APIs stay behind @wingyard/net/node.',
    from: { path: NET_PORTABLE_ENTRIES },
    to: { path: NODE_ONLY, reachable: true },
  },
  {
    name: 'packages-know-no-apps',
    comment: 'Imports point one way: apps, game, net.',
    from: { path: '^packages/' },
    to: { path: '^(apps|bench)/' },
  },
  {
    name: 'apps-stay-apart',
    from: { path: '^apps/([^/]+)/', pathNot: TESTS },
    to: { path: '^(apps|bench)/', pathNot: '^apps/$1/' },
  },
  {
    name: 'game-is-portable',
    comment: 'The game runs in Node, a page or a worker, and draws nothing.',
    from: { path: '^packages/game/', pathNot: TESTS },
    to: { path: `${NODE_ONLY}|${installed('three', 'preact')}|^packages/net/src/(node|browser)\\.ts$` },
  },
  {
    name: 'game-reaches-no-renderer',
    comment: 'Nor through another package, such as the art.',
    from: { path: GAME_ENTRIES },
    to: { path: `${NODE_ONLY}|${installed('three')}`, reachable: true },
  },
  {
    name: 'only-physics-imports-jolt',
    from: { pathNot: '^packages/game/src/physics/' },
    to: { path: installed('jolt-physics') },
  },
  {
    name: 'net-through-its-entries',
    comment: 'The fuzzers aim at the parsers inside it, and inside the game.',
    from: { pathNot: ['^packages/net/', FUZZ] },
    to: { path: '^packages/net/', pathNot: NET_ENTRIES },
  },
  {
    name: 'game-through-its-entries',
    from: { pathNot: ['^packages/game/', TESTS, FUZZ] },
    to: { path: '^packages/game/', pathNot: GAME_ENTRIES },
  },
  {
    name: 'bench-uses-public-entries',
    from: { path: '^bench/' },
    to: { path: '^apps/', pathNot: '^apps/server/src/(index|bot)\\.ts$' },
  },
  {
    name: 'examples-stand-alone',
    comment: "An example is copied by itself, and uses only the library's public entry points.",
    from: { path: '^examples/([^/]+)/' },
    to: { path: '^(apps|bench|examples|packages/(?!net/))', pathNot: '^examples/$1/' },
  },
  {
    name: 'nothing-imports-the-fuzzers',
    from: { pathNot: FUZZ },
    to: { path: FUZZ },
  },
  {
    name: 'source-imports-no-tests',
    from: { pathNot: TESTS },
    to: { path: TESTS },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: `^(packages|apps|examples)/[^/]+/dist/|^examples/node_modules/|${CONFIGS}` },
    tsPreCompilationDeps: true,
    // Without these, an import of another workspace is not followed.
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@wingyard/source', 'import', 'node', 'default', 'types'],
    },
  },
};
