/** All of the page's netcode. The modules in view/ only read the client. */
import { joinRoom } from '@wingyard/net';
import { tabToken, watchBrowser, webSocket } from '@wingyard/net/browser';
import { conditioned, type TestLinkName } from '@wingyard/net/testing';
import { game, MAX_NAME_LENGTH } from './game.ts';
import { move } from './move.ts';
import { readControls } from './view/controls.ts';
import { drawHud } from './view/hud.ts';
import { createView } from './view/view.ts';

const query = new URLSearchParams(location.search);
/** Such as `far`, to feel 200 ms of lag. The library refuses a name that it does not know. */
const link = query.get('link') as TestLinkName | null;
const name = [...(query.get('name') ?? '')].slice(0, MAX_NAME_LENGTH).join('');
const tab = tabToken('gem-dash');

const client = joinRoom(game, {
  connect: link ? conditioned(webSocket('/socket'), { link }) : webSocket('/socket'),
  // Friends who name the same room get it to themselves. Without a name, the server picks one with a free seat.
  room: query.get('room') || undefined,
  profile: { name },
  // With the server's own `move`, the craft answers the controls at once.
  move,
  // After a reload, this brings back the same player. After a lost link, the client does that by itself.
  token: tab.token,
});
tab.keep(client.token);
watchBrowser(client);

const view = createView(client);
client.onEvent('bump', ({ position }) => view.showBump(position));

view.engine.runRenderLoop(() => {
  // Sends input, predicts `client.state` and interpolates `client.entities`.
  client.update(readControls);
  view.draw();
  drawHud(client);
});
