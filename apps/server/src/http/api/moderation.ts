/** A world's password, bans and mutes. Bodies here are never logged. */
import { Denial, quote, SANCTION_KINDS } from '@wingyard/game';
import type { AppParts } from '../app-parts.ts';
import { readFields } from '../body.ts';
import { sendError } from '../errors.ts';
import { PasswordAttempts, TooManyAttempts } from '../password-attempts.ts';
import { type App, addressOf, type Exchange, inWorld, param, resource, WORLD_PATH } from '../resource.ts';

export function addModerationRoutes(app: App, { worlds, log }: AppParts): void {
  const attempts = new PasswordAttempts();

  // The one route that a locked world answers for anyone.
  resource(app, `${WORLD_PATH}/unlock`, {
    async POST(c) {
      const world = param(c, 'world');
      const password = await readPassword(c);
      const unlock = () => worlds.use(world, ({ moderation }) => moderation.unlock(password));
      try {
        return c.json({ pass: await attempts.make({ address: addressOf(c), world }, unlock) });
      } catch (error) {
        if (!(error instanceof TooManyAttempts)) throw error;
        c.header('Retry-After', String(error.waitSeconds));
        return sendError(c, 429, error.message);
      }
    },
  });

  resource(app, `${WORLD_PATH}/password`, {
    POST: inWorld(worlds, async (c, { permissions, moderation, layout }, caller) => {
      await permissions.require('owner', caller);
      await moderation.setPassword(caller, await readPassword(c));
      log.info({ world: layout.name }, "A world's password was set");
      return c.body(null, 204);
    }),
    DELETE: inWorld(worlds, async (c, { moderation, layout }, caller) => {
      await moderation.setPassword(caller, null);
      log.info({ world: layout.name }, "A world's password was removed");
      return c.body(null, 204);
    }),
  });

  resource(app, `${WORLD_PATH}/sanctions`, {
    GET: inWorld(worlds, async (c, { moderation }, caller) => c.json(await moderation.listSanctions(caller))),
  });

  resource(app, `${WORLD_PATH}/sanctions/:kind/:id`, {
    DELETE: inWorld(worlds, async (c, { moderation, layout }, caller) => {
      const sanctions = await moderation.listSanctions(caller);
      const found = sanctions.find(({ kind, identity }) => kind === param(c, 'kind') && identity === param(c, 'id'));
      if (!found) {
        const asked = `${quote(param(c, 'kind'))} on ${quote(param(c, 'id'))}`;
        throw new Denial('missing', `This world has no ${asked}. The kinds are ${SANCTION_KINDS.join(' and ')}.`);
      }
      await moderation.lift(caller, found.kind, found.identity);
      log.info({ world: layout.name, identity: found.identity, name: found.name }, `A ${found.kind} was lifted`);
      return c.body(null, 204);
    }),
  });
}

/** A refusal repeats nothing of the body, where even a field's name could be the password. */
async function readPassword(c: Exchange): Promise<string> {
  const { password, ...rest } = await readFields(c);
  if (typeof password === 'string' && Object.keys(rest).length === 0) return password;
  throw new Denial('invalid', 'The body must be { "password": "..." }, with no other field.');
}
