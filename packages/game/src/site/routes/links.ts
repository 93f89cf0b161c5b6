import { DONE, fieldsOf, found, type Routes } from './route.ts';

export const LINK_ROUTES: Routes = {
  '/links': {
    GET: async ({ permissions }, { caller }) => found(await permissions.listLinks(caller)),
    async POST({ permissions }, { caller, json, log }) {
      await permissions.require('owner', caller);
      const { label } = fieldsOf(await json(), ['label']);
      const link = await permissions.addLink(caller, label);
      log('A builder link was made', { link: link.id });
      return { status: 201, body: link };
    },
  },
  '/links/:id': {
    async DELETE({ permissions }, { caller, params: { id = '' }, log }) {
      await permissions.revokeLink(caller, id);
      log('A builder link was revoked', { link: id });
      return DONE;
    },
  },
};
