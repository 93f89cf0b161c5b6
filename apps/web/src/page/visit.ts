import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { joinWorld, type Role, type WorldView } from '@wingyard/game';
import type { Physics } from '@wingyard/game/physics';
import type { CloseReason, ConnectionStatus } from '@wingyard/net';
import { type TabToken, tabToken, watchBrowser, webSocket } from '@wingyard/net/browser';
import { conditioned, type TestLinkName } from '@wingyard/net/testing';
import type { HostedWorld } from './hosted-world.ts';
import { takeKeyFromAddress } from './keyring.ts';
import { NewVersion } from './new-version.ts';
import type { PageOptions } from './options.ts';
import type { Profile } from './preferences.ts';
import { ServerApi } from './server-api.ts';
import { StallWatch } from './stall-watch.ts';
import { Standing } from './standing.ts';
import { worldPath } from './world-directory.ts';

/** A few guests cannot swamp a host that comes back. */
const HOSTED_RETRY_MAX_MS = 4000;

export type Connection = 'welcome' | ConnectionStatus;

/** This tab's stay in a world, from Enter to Leave, as signals for the interface. */
export class Visit {
  readonly view = signal<WorldView | null>(null);
  /** Stays `connecting` until the world has been drawn. */
  readonly connection = signal<Connection>('welcome');
  readonly isInWorld = computed(() => this.connection.value === 'online' || this.connection.value === 'reconnecting');
  readonly isStalled = signal(false);
  /** Why the browser that hosts cannot be reached, while this keeps trying. */
  readonly hostAway = signal<string | null>(null);
  /** Set once the connection has ended for good. */
  readonly closeReason = signal<CloseReason | null>(null);
  /** What the server last said that this browser may do here. It only decides what is offered. */
  readonly role: ReadonlySignal<Role>;
  readonly standing: Standing;
  readonly api: ServerApi;
  /** Null for a world of the server's. */
  readonly hosted: HostedWorld | null;
  readonly newVersion = new NewVersion();
  /** Has an effect only with `?debug`. */
  readonly testLink = signal<TestLinkName | null>(null);

  private readonly options: PageOptions;
  private readonly physics: Promise<Physics | null>;
  private readonly profile: () => Profile;
  private readonly stallWatch = new StallWatch();
  private readonly tab: TabToken;
  private token: string | undefined;
  private stopWatching = () => {};
  /** As it was when the role was last asked for. Null while not online. */
  private everyoneBuilds: boolean | null = null;
  /** The key last shown to the world's room. Empty while not online. */
  private keyShown = '';

  constructor(
    options: PageOptions,
    hosted: HostedWorld | null,
    physics: Promise<Physics | null>,
    profile: () => Profile,
  ) {
    this.options = options;
    this.hosted = hosted;
    this.api = new ServerApi(options.world, hosted);
    this.standing = new Standing(this.api);
    this.role = this.standing.role;
    this.physics = physics;
    this.profile = profile;
    this.tab = tabToken(`wingyard.token.${hosted?.path ?? options.world}`);
    this.token = this.tab.token;
    this.watchKeys();
  }

  /** Where others open this world, on this server. */
  get path(): string {
    return this.hosted?.path ?? worldPath(this.api.world);
  }

  /** True when the tab was in this world before a reload. */
  get canResume(): boolean {
    return this.token !== undefined;
  }

  async enter(): Promise<void> {
    this.connection.value = 'connecting';
    const physics = await this.physics;
    const isStillWanted = this.connection.value === 'connecting' && !this.view.value;
    if (!physics || !isStillWanted) return;

    const { world, socketUrl, debug } = this.options;
    const { hosted } = this;
    const line = hosted?.connect ?? webSocket(socketUrl);
    const connect = debug ? conditioned(line, { link: () => this.testLink.peek() }) : line;
    const key = () => this.api.key;
    const profile = { ...this.profile(), pass: this.api.pass };
    if (hosted) profile.secret = hosted.secretFrom(profile.secret);
    const retryMaxMs = hosted ? HOSTED_RETRY_MAX_MS : undefined;
    const view = joinWorld({ connect, world, profile, token: this.token, key, physics, retryMaxMs });
    this.stopWatching = watchBrowser(view);
    view.onLinkRevoked(() => key() && void this.refreshRole());
    this.keepToken(view);
    this.view.value = view;
  }

  /** Goes back to the welcome screen, from any state. */
  leave(): void {
    this.view.value?.leave();
    this.end();
    batch(() => {
      this.view.value = null;
      this.connection.value = 'welcome';
      this.closeReason.value = null;
      this.hostAway.value = null;
    });
  }

  /** Asks the server again what this browser may do, as after a refusal. Never rejects. */
  refreshRole(): Promise<void> {
    return this.standing.refresh();
  }

  /** Call after each frame. */
  refresh(isWorldDrawn: boolean): void {
    const view = this.view.value;
    if (!view) return;
    const isClosed = view.connection === 'closed';
    // The token is still kept, so the new page goes straight back in.
    if (view.closeReason?.code === 'client-older' && this.newVersion.reloadOnce()) return;
    if (view.connection === 'online' && this.standing.lockout.value) {
      this.leave();
      return;
    }
    if (isClosed && !this.closeReason.value) void this.checkForNewPassword();
    if (isClosed) this.end();
    else this.keepToken(view);
    this.keepRole(view);
    this.showKey(view);
    this.hostAway.value = view.hostAway;
    const connection = isClosed || isWorldDrawn || this.isInWorld.value ? view.connection : this.connection.value;
    const isStalled = this.stallWatch.isStalled(view);
    if (connection !== this.connection.value || isStalled !== this.isStalled.value)
      this.publish(connection, isStalled, view);
  }

  private publish(connection: Connection, isStalled: boolean, view: WorldView): void {
    batch(() => {
      this.connection.value = connection;
      this.isStalled.value = isStalled;
      this.closeReason.value = view.closeReason;
    });
  }

  /** A new password may be why the connection closed. Someone refused for it goes straight back to be asked. */
  private async checkForNewPassword(): Promise<void> {
    await this.refreshRole();
    if (this.closeReason.value?.code === 'refused' && this.standing.lockout.value) this.leave();
  }

  /** A link may be pasted into an open tab, and another tab may gain or forget a key. */
  private watchKeys(): void {
    const readAddress = () => {
      const key = takeKeyFromAddress();
      void (key === null ? this.refreshRole() : this.standing.offer(key));
    };
    window.addEventListener('hashchange', readAddress);
    window.addEventListener('storage', () => {
      const { keys } = this.standing;
      if (keys.best !== this.api.key || keys.get('pass') !== this.api.pass) void this.refreshRole();
    });
    readAddress();
  }

  /** Asks again on joining, on reconnecting, and when the owner changes who may build. */
  private keepRole(view: WorldView): void {
    const everyoneBuilds = view.connection === 'online' ? view.settings.everyoneBuilds : null;
    if (everyoneBuilds === this.everyoneBuilds) return;
    this.everyoneBuilds = everyoneBuilds;
    if (everyoneBuilds !== null) void this.refreshRole();
  }

  /** Someone who opens a link while in the world must not be put out by the next password. */
  private showKey(view: WorldView): void {
    const key = view.connection === 'online' ? this.api.key : '';
    if (key === this.keyShown) return;
    this.keyShown = key;
    // A refusal is no news: the standing has asked the same over HTTP.
    if (key) view.askRole().catch(() => {});
  }

  private keepToken({ token }: WorldView): void {
    if (token === this.token) return;
    this.token = token;
    this.tab.keep(token);
  }

  private end(): void {
    this.stopWatching();
    this.stopWatching = () => {};
    this.everyoneBuilds = null;
    this.token = undefined;
    this.tab.forget();
  }
}
