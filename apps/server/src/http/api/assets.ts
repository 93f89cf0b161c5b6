import { inOrderOfId, parseAssetChoices } from '@wingyard/game';
import type { AppParts } from '../app-parts.ts';
import { readJson } from '../body.ts';
import { attachment } from '../file-names.ts';
import { queryChoices, readUpload } from '../read-upload.ts';
import { type App, inWorld, param, resource, WORLD_PATH } from '../resource.ts';
import { holdsTag } from '../send-file.ts';
import { Turns } from '../turns.ts';

/** An id is its file's hash, so the answer never changes. */
const CACHE_FOR_EVER = 'private, max-age=31536000, immutable';

export function addAssetRoutes(app: App, { worlds, checker, limits, log }: AppParts): void {
  const uploading = new Turns('uploads', { atOnce: 4, waiting: 60 });
  const downloading = new Turns('downloads', { atOnce: 32, waiting: 4000 });

  resource(app, `${WORLD_PATH}/assets`, {
    GET: inWorld(worlds, (c, { uploads }) => c.json(inOrderOfId(uploads.list()))),
    POST: inWorld(worlds, async (c, { permissions, uploads }, caller) => {
      await permissions.require('builder', caller);
      parseAssetChoices(queryChoices(c));
      return uploading.run(async () => {
        const upload = await readUpload(c, limits.maxUploadBytes);
        const choices = parseAssetChoices(upload.choices);
        return c.json(await uploads.add(caller, await checker.check(upload.files), choices), 201);
      });
    }),
  });

  resource(app, `${WORLD_PATH}/assets/:id`, {
    GET: inWorld(worlds, async (c, { layout, uploads }) => {
      const asset = layout.assets.get(param(c, 'id'));
      const caching = { ETag: `"${asset?.file}"`, 'Cache-Control': CACHE_FOR_EVER };
      if (asset && holdsTag(c.req.header('If-None-Match'), caching.ETag)) return c.body(null, 304, caching);
      await downloading.takeUntilSent(c);
      const glb = await uploads.readFile(param(c, 'id'));
      return c.body(glb as Uint8Array<ArrayBuffer>, 200, {
        ...caching,
        'Content-Type': 'model/gltf-binary',
        'Content-Length': String(glb.length),
        'Content-Disposition': attachment(`${asset?.name}.${asset?.format}`),
      });
    }),
    PATCH: inWorld(worlds, async (c, { permissions, uploads }, caller) => {
      await permissions.require('builder', caller);
      return c.json(await uploads.change(caller, param(c, 'id'), await readJson(c)));
    }),
    DELETE: inWorld(worlds, async (c, { layout, uploads }, caller) => {
      await uploads.remove(caller, param(c, 'id'));
      log.info({ world: layout.name, asset: param(c, 'id') }, 'An upload was deleted');
      return c.body(null, 204);
    }),
  });
}
