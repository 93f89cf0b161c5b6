/** A world's password, bans and mutes. Bodies here are never logged. */
import { SANCTION_KINDS } from '../../protocol/sanction.ts';
import { Denial, quote } from '../denial.ts';
import { DONE, fieldsOf, found, type Routes } from './route.ts';

export const MODERATION_ROUTES: Routes = {
  '/password': {
    async POST({ permissions, moderation }, { caller, json, log }) {
      await permissions.require('owner', caller);
      await moderation.setPassword(caller, passwordIn(await json()));
      log("A world's password was set");
      return DONE;
    },
    async DELETE({ moderation }, { caller, log }) {
      await moderation.setPassword(caller, null);
      log("A world's password was removed");
      return DONE;
    },
  },
  '/sanctions': {
    GET: async ({ moderation }, { caller }) => found(await moderation.listSanctions(caller)),
  },
  '/sanctions/:kind/:id': {
    async DELETE({ moderation }, { caller, params, log }) {
      const sanctions = await moderation.listSanctions(caller);
      const sanction = sanctions.find(({ kind, identity }) => kind === params.kind && identity === params.id);
      if (!sanction) {
        const asked = `${quote(params.kind)} on ${quote(params.id)}`;
        throw new Denial('missing', `This world has no ${asked}. The kinds are ${SANCTION_KINDS.join(' and ')}.`);
      }
      await moderation.lift(caller, sanction.kind, sanction.identity);
      log(`A ${sanction.kind} was lifted`, { identity: sanction.identity, name: sanction.name });
      return DONE;
    },
  },
};

/** A refusal repeats nothing of the body, where even a field's name could be the password. */
export function passwordIn(body: unknown): string {
  const { password, ...rest } = fieldsOf(body);
  if (typeof password === 'string' && Object.keys(rest).length === 0) return password;
  throw new Denial('invalid', 'The body must be { "password": "..." }, with no other field.');
}
