/** A browser has no HTTP to answer with. So its world's routes are requests in a second room, which a page visits briefly. */
import { MAX_KEY_LENGTH } from '@wingyard/game';
import { type Connect, defineGame, field, joinRoom, type RoomClient } from '@wingyard/net';
import type { RouteCall } from '../page/hosted-world.ts';

/** One visit serves a run of calls. */
const LINGER_MS = 3000;
const STATUS = { empty: 204, missing: 404, unavailable: 503 };

const key = field.text({ maxLength: MAX_KEY_LENGTH });

export const desk = defineGame({
  name: 'wingyard-desk',
  requests: {
    call: {
      ask: {
        method: field.text({ maxLength: 8 }),
        path: field.text({ maxLength: 1024 }),
        key,
        pass: key,
        body: field.text({ maxLength: 12_000 }),
      },
      reply: { status: field.integer({ min: 200, max: 599 }), body: field.text({ maxLength: 1_000_000 }) },
    },
  },
});

export class DeskVisitor {
  private readonly connect: Connect;
  private client: RoomClient<typeof desk> | null = null;
  private openCalls = 0;
  private linger: ReturnType<typeof setTimeout> | undefined;

  constructor(connect: Connect) {
    this.connect = connect;
  }

  /** A host that cannot be reached gives an error's answer, with the reason. */
  async call(request: RouteCall): Promise<Response> {
    clearTimeout(this.linger);
    if (this.client?.closeReason) this.leave();
    this.client ??= joinRoom(desk, { connect: this.connect });
    const { client } = this;
    this.openCalls++;
    try {
      return await this.ask(client, request);
    } finally {
      if (client.closeReason && client === this.client) this.leave();
      if (--this.openCalls === 0) this.linger = setTimeout(() => this.leave(), LINGER_MS);
    }
  }

  private ask(client: RoomClient<typeof desk>, request: RouteCall): Promise<Response> {
    let stopListening = () => {};
    const answered = new Promise<Response>((resolve, reject) => {
      stopListening = client.on('disconnect', ({ code, message }) => {
        resolve(Response.json({ message }, { status: code === 'refused' ? STATUS.missing : STATUS.unavailable }));
      });
      client
        .request('call', request)
        .then(({ status, body }) => {
          resolve(new Response(status === STATUS.empty ? null : body, { status }));
        })
        .catch(reject);
    });
    return answered.finally(stopListening);
  }

  private leave(): void {
    this.client?.leave();
    this.client = null;
  }
}
