// The servers that Wingyard is compared with. They are plain JavaScript, so that no loader adds to their CPU time.
//   peer-server.js floor HZ MESSAGES BYTES   bare `ws`, sending each client MESSAGES of BYTES a second and reading all
//   peer-server.js relay HZ                  Socket.IO, passing each `move` on to everyone else
import { createServer } from 'node:http';

const [kind, ...numbers] = process.argv.slice(2);
const [sendHz, messagesPerSecond, bytes] = numbers.map(Number);
const intervalMs = 1000 / sendHz;
const ticks = { run: 0, late: 0 };

const server = createServer((_, response) => {
  const { user, system } = process.cpuUsage();
  const lines = [
    `process_cpu_seconds_total ${(user + system) / 1e6}`,
    `process_resident_memory_bytes ${process.memoryUsage.rss()}`,
    `wingyard_tick_seconds_count ${ticks.run}`,
    `wingyard_late_ticks_total ${ticks.late}`,
  ];
  response.end(lines.join('\n'));
});

async function floor() {
  const { WebSocketServer } = await import('ws');
  const sockets = new WebSocketServer({ server, perMessageDeflate: false });
  const message = Buffer.alloc(bytes);
  let owed = 0;
  sockets.on('connection', (socket) => socket.on('message', () => {}).on('error', () => {}));
  return () => {
    for (owed += messagesPerSecond / sendHz; owed >= 1; owed--)
      for (const socket of sockets.clients) socket.send(message);
  };
}

async function relay() {
  const { Server } = await import('socket.io');
  const io = new Server(server, { transports: ['websocket'], serveClient: false });
  io.on('connection', (socket) =>
    socket.on('move', (move) => socket.broadcast.emit('moved', { id: socket.id, ...move })),
  );
  return () => {};
}

/** Keeps time as a room does. The relay's tick is empty. */
function keepTicking(tick, dueMs) {
  setTimeout(() => {
    const lateMs = performance.now() - dueMs;
    ticks.run++;
    if (lateMs >= intervalMs) ticks.late++;
    keepTicking(tick, dueMs + intervalMs + (lateMs > 250 ? lateMs : 0));
    tick();
  }, dueMs - performance.now());
}

keepTicking(await (kind === 'floor' ? floor() : relay()), performance.now());
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
