/** The routes of docs/http-api.md that the page needs of a world which a browser hosts. */
import {
  CHAT_LIMIT,
  changeSettings,
  DENIAL_STATUSES,
  Denial,
  describeWorld,
  MANAGING_ROUTES,
  NAME_LIMIT,
  PasswordAttempts,
  parseJson,
  passwordIn,
  type Route,
  TooManyAttempts,
  type Worlds,
} from '@wingyard/game';
import type { RouteCall } from '../page/hosted-world.ts';

const STATUS_TOO_MANY = 429;

type Answer = { status: number; body?: unknown };
type RouteTable = Record<string, Partial<Record<string, Route>>>;

/** Gives a function that answers as the server would. */
export function answerCalls(worlds: Worlds, world: string) {
  const routes: RouteTable = Object.assign(ownRoutes(worlds), ...MANAGING_ROUTES);
  const attempts = new PasswordAttempts();
  const prefix = `/api/worlds/${world}`;

  async function dispatch({ method, path, key, pass, body }: RouteCall): Promise<Answer> {
    const [pathname = '', search] = path.split('?');
    const json = async () => parseJson('The body', body);
    if (method === 'POST' && pathname === `${prefix}/unlock`) return unlock(passwordIn(await json()));

    const found = pathname.startsWith(prefix) && findRoute(routes, method, pathname.slice(prefix.length));
    if (!found) throw new Denial('missing', 'A world that a browser hosts cannot do that.');
    const caller = { key, pass };
    const query = Object.fromEntries(new URLSearchParams(search));
    return worlds.use(world, async (site) => {
      // This is where the password is enforced.
      await site.permissions.roleOf(caller);
      return found.route(site, { caller, params: found.params, query, json, log() {} });
    });
  }

  /** The worker knows no addresses, so all guests share one allowance of wrong passwords. */
  async function unlock(password: string): Promise<Answer> {
    const check = () => worlds.use(world, ({ moderation }) => moderation.unlock(password));
    return { status: 200, body: { pass: await attempts.make({ address: 'guests', world }, check) } };
  }

  return async (call: RouteCall) => {
    const { status, body } = await dispatch(call).catch(refusalOf);
    return { status, body: JSON.stringify(body) ?? '' };
  };
}

function ownRoutes({ context }: Worlds): RouteTable {
  const limits = {
    maxObjects: context.limits.maxObjects,
    maxUploadBytes: 0,
    maxImportBytes: 0,
    maxNameLength: NAME_LIMIT,
    maxChatLength: CHAT_LIMIT,
  };
  const describe: Route = async (site, { caller }) => ({
    status: 200,
    body: { ...(await describeWorld(site, caller)), limits, browserHosting: false },
  });
  return { '': { GET: describe, PATCH: changeSettings }, '/assets': { GET: async () => ({ status: 200, body: [] }) } };
}

function findRoute(routes: RouteTable, method: string, path: string) {
  for (const [pattern, methods] of Object.entries(routes)) {
    const match = new RegExp(`^${pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`).exec(path);
    const route = Object.hasOwn(methods, method) ? methods[method] : undefined;
    if (match && route) return { route, params: match.groups ?? {} };
  }
  return null;
}

function refusalOf(error: unknown): Answer {
  if (error instanceof TooManyAttempts) return { status: STATUS_TOO_MANY, body: { message: error.message } };
  if (!(error instanceof Denial)) throw error;
  return { status: DENIAL_STATUSES[error.kind], body: { message: error.message, locked: error.kind === 'locked' } };
}
