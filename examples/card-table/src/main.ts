/** All of the page's netcode. The modules in view/ only show a table, and say what was clicked. */
import { joinTurnRoom } from '@wingyard/net';
import { tabToken, watchBrowser, webSocket } from '@wingyard/net/browser';
import { game, MAX_NAME_LENGTH } from './game.ts';
import { watchClicks } from './view/clicks.ts';
import { showConnection, showRefusal, showTimeLeft } from './view/notes.ts';
import { showTable } from './view/table.ts';

const MAX_ROOM_LENGTH = 64;

const query = new URLSearchParams(location.search);
const textOf = (name: string, maxLength: number) => [...(query.get(name) ?? '')].slice(0, maxLength).join('');
const tab = tabToken('crazy-eights');

const client = joinTurnRoom(game, {
  connect: webSocket('/socket'),
  // Without a name, the server finds a table with a free seat.
  room: textOf('room', MAX_ROOM_LENGTH) || undefined,
  spectate: query.has('watch'),
  profile: { name: textOf('name', MAX_NAME_LENGTH) },
  // After a reload, this brings back the same seat and hand.
  token: tab.token,
});
tab.keep(client.token);
watchBrowser(client);

client.on('table', (table) => showTable(table, client.room ?? ''));
client.on('status', () => showConnection(client));
watchClicks({
  ready: () => client.ready().catch(showRefusal),
  act: (action) => client.act(action).catch(showRefusal),
});

requestAnimationFrame(function frame() {
  showTimeLeft(client.timeLeftMs, client.table?.turnMs ?? null);
  requestAnimationFrame(frame);
});
