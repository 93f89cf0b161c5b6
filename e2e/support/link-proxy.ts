import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A TCP proxy on loopback, in front of the test's own server. It stands for one player's network. */
export class LinkProxy {
  private readonly server = createServer((browser) => this.accept(browser));
  private readonly pairs = new Set<{ browser: Socket; game: Socket; isAbandoned: boolean }>();
  private targetPort = 0;
  private isCut = false;

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  async listen(targetPort: number): Promise<void> {
    this.targetPort = targetPort;
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  /** Breaks every connection, and refuses new ones until `mend`. */
  cut(): void {
    this.isCut = true;
    for (const { browser, game } of this.pairs) {
      browser.destroy();
      game.destroy();
    }
  }

  mend(): void {
    this.isCut = false;
  }

  /** Breaks the browser's end only. To the server, the old sockets stay open and silent. */
  halfOpen(): void {
    for (const pair of this.pairs) {
      pair.isAbandoned = true;
      pair.browser.unpipe(pair.game);
      pair.game.unpipe(pair.browser).resume();
      pair.browser.destroy();
    }
  }

  /** Holds back all traffic without closing anything, until the returned function is called. */
  stall(): () => void {
    const sockets = [...this.pairs].flatMap(({ browser, game }) => [browser, game]);
    for (const socket of sockets) socket.cork();
    return () => {
      for (const socket of sockets) socket.uncork();
    };
  }

  async close(): Promise<void> {
    this.cut();
    await once(this.server.close(), 'close');
  }

  private accept(browser: Socket): void {
    if (this.isCut) {
      browser.destroy();
      return;
    }
    const game = connect({ port: this.targetPort, host: '127.0.0.1', noDelay: true });
    const pair = { browser: browser.setNoDelay(), game, isAbandoned: false };
    this.pairs.add(pair);
    browser.pipe(game).pipe(browser);
    browser.on('error', () => browser.destroy());
    game.on('error', () => browser.destroy());
    browser.on('close', () => {
      if (!pair.isAbandoned) game.end().resume();
    });
    game.on('close', () => this.pairs.delete(pair));
  }
}
