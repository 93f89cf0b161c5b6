import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';

const MODULE_ID = 'virtual:game-assets';
const RESOLVED_ID = `\0${MODULE_ID}`;
const DEV_PREFIX = '/@models/';
const WASM = 'jolt-physics/jolt-physics.wasm.wasm';
/** DRACOLoader names three default decoder files, a megabyte in all. The page uses the smaller ones made for glTF. */
const SPARE_DRACO_FILE = /new URL\( '\.\.\/libs\/draco\/draco_[\w.]+', import\.meta\.url \)/g;

type Models = Map<string, Uint8Array>;

/** The art is TypeScript source, which Node cannot import by itself. */
async function generateModels(): Promise<Models> {
  const entry = fileURLToPath(new URL('../../packages/art/src/index.ts', import.meta.url));
  const { module } = await runnerImport<{ buildModels(): Promise<Models> }>(entry);
  return module.buildModels();
}

/** Adds a file to the build, and gives the code for its address. */
type Emit = (name: string, source: Uint8Array) => string;
/** Each model's path, and the code for its address. */
type Addresses = [path: string, code: string][];

function servedAddresses(models: Models): Addresses {
  return [...models.keys()].map((path) => [path, JSON.stringify(DEV_PREFIX + path)]);
}

/** The kit goes into one pack. See `src/scene/model-packs.ts`. */
function builtAddresses(models: Models, emit: Emit): Addresses {
  const isPacked = (path: string) => path.startsWith('kit/');
  const pack = emit('kit.bin', Buffer.concat([...models].filter(([path]) => isPacked(path)).map(([, bytes]) => bytes)));
  let end = 0;
  return [...models].map(([path, bytes]) => {
    if (!isPacked(path)) return [path, emit(path.replace('/', '-'), bytes)];
    end += bytes.length;
    return [path, `${pack} + '#${end - bytes.length}-${end}'`];
  });
}

/** Generates the built-in models, as hashed files in a build and from memory in development. See `src/game-assets.d.ts`. */
export function gameAssets(): Plugin {
  let models: Promise<Models> | undefined;
  const allModels = () => (models ??= generateModels());

  return {
    name: 'game-assets',
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : undefined),

    async load(id) {
      if (id !== RESOLVED_ID) return;
      const all = await allModels();
      const emit: Emit = (name, source) =>
        `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name, source })}`;
      const addresses = this.environment.mode === 'dev' ? servedAddresses(all) : builtAddresses(all, emit);
      const entries = addresses.map(([path, address]) => `[${JSON.stringify(path)}, ${address}]`);
      return [
        `import wasmUrl from '${WASM}?url';`,
        `export const MODEL_URLS = new Map([${entries.join(', ')}]);`,
        `export const PHYSICS_FILE = { url: wasmUrl, bytes: ${statSync(createRequire(import.meta.url).resolve(WASM)).size} };`,
      ].join('\n');
    },

    transform: {
      order: 'pre',
      filter: { id: /DRACOLoader\.js$/ },
      handler: (code) => code.replace(SPARE_DRACO_FILE, "''"),
    },

    configureServer(server) {
      server.middlewares.use(DEV_PREFIX, async (request, response, next) => {
        const model = (await allModels()).get(request.url?.slice(1) ?? '');
        if (model) response.setHeader('Content-Type', 'model/gltf-binary').end(model);
        else next();
      });
    },
  };
}
