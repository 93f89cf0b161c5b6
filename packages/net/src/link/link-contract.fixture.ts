/** The contract that every link keeps. It needs no test runner, so that it also runs in a page, over WebRTC. */

const WAIT_MS = 30_000;

const json = (value) => JSON.stringify(value);

function same(actual, expected) {
  if (json(actual) !== json(expected)) throw new Error(`Expected ${json(expected)}, not ${json(actual)}`.slice(0, 500));
}

async function becomes(read, expected) {
  const deadlineMs = performance.now() + WAIT_MS;
  while (json(read()) !== json(expected) && performance.now() < deadlineMs) {
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  same(read(), expected);
}

function sendAll(link, messages) {
  for (const bytes of messages) link.send(Uint8Array.from(bytes));
}

function closing(closerSide, otherSide) {
  return async (open) => {
    const ends = await open((link) => link.send(Uint8Array.of(0)));
    await becomes(() => ends.far.messages, [[0]]);
    ends.far.messages.length = 0;
    const closer = ends[closerSide];
    const other = ends[otherSide];
    other.link.send(Uint8Array.of(9));
    closer.link.send(Uint8Array.of(1));
    closer.link.close();
    closer.link.send(Uint8Array.of(2));
    closer.link.close();
    await becomes(() => other.closes, 1);
    same(other.messages, [[1]]);
    same([closer.messages, closer.closes], [[], 0]);
  };
}

const CLAUSES = {
  async 'delivers in order both ways, even what was sent while it opened'(open) {
    const sent = Array.from({ length: 200 }, (_, index) => [index, 7]);
    const { near, far } = await open((link) => sendAll(link, sent));
    sendAll(far.link, sent);
    await becomes(() => [near.messages, far.messages], [sent, sent]);
    same([near.link.reliable, far.link.reliable], [true, true]);
    await becomes(() => [near.link.bufferedBytes, far.link.bufferedBytes], [0, 0]);
  },

  async 'carries whole parts of a large message, and only the bytes of a view'(open) {
    const { near, far } = await open();
    const part = Uint8Array.from({ length: 16 * 1024 + 4 }, (_, index) => index % 251).subarray(1, -1);
    for (let count = 0; count < 8; count++) far.link.send(part);
    await becomes(() => near.messages.length, 8);
    for (const bytes of near.messages) same(bytes, [...part]);
  },

  async 'keeps what it may lose apart, if it has such a channel'(open) {
    const { near, far } = await open();
    same(typeof near.link.sendUnreliable, typeof far.link.sendUnreliable);
    if (!near.link.sendUnreliable) return;
    const sendAgain = () => {
      near.link.sendUnreliable(Uint8Array.of(4));
      far.link.sendUnreliable(Uint8Array.of(5));
      return [far.unreliable[0], near.unreliable[0]];
    };
    await becomes(sendAgain, [[4], [5]]);
    same([near.messages, far.messages], [[], []]);
  },

  'closing the near end delivers what was sent, and tells the other end once': closing('near', 'far'),
  'closing the far end delivers what was sent, and tells the other end once': closing('far', 'near'),
};

export const CLAUSE_NAMES = Object.keys(CLAUSES);

/** `connectTo` makes a `Connect` that leads to the host it is given. Rejects if the link breaks the clause. */
export async function checkClause(name, connectTo) {
  const ends = [];
  function endOf(link) {
    const end = { link, messages: [], unreliable: [], closes: 0 };
    link.listen({
      message: (bytes) => end.messages.push([...bytes]),
      unreliableMessage: (bytes) => end.unreliable.push([...bytes]),
      close: () => end.closes++,
    });
    ends.push(end);
    return end;
  }
  async function open(sendAtOnce = () => {}) {
    const connect = await connectTo({ accept: endOf });
    const near = endOf(connect());
    sendAtOnce(near.link);
    await becomes(() => ends.length, 2);
    return { near, far: ends.find((end) => end !== near) };
  }
  try {
    await CLAUSES[name](open);
  } finally {
    for (const { link } of ends) link.close();
  }
}
