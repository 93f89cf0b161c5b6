import { computed, effect, signal, untracked } from '@preact/signals';
import type { EditorHost, OpenEditor } from './open-editor-types.ts';

const INFO_SHOWN_MS = 5000;
const ERROR_SHOWN_MS = 15_000;
const NOT_A_BUILDER = 'You are a visitor here, so you cannot build. Ask the owner for a builder link.';
const NO_LONGER_A_BUILDER = 'You may no longer build here. Ask the owner for a new builder link.';
const NOT_LOADED = 'The editor could not be loaded. Check the connection, then reload the page.';

/** Opens and closes the editor, and holds its latest message, which may outlast it. */
export class BuildMode {
  readonly editor = signal<OpenEditor | null>(null);
  readonly isOpening = signal(false);
  readonly mayBuild = computed(() => this.host.visit.role.value !== 'visitor');
  readonly notice = signal<{ text: string; tone: 'info' | 'error' } | null>(null);
  private readonly host: EditorHost;
  private noticeTimer = 0;

  constructor(host: EditorHost, opensOnEntering: boolean) {
    this.host = host;
    effect(() => {
      const isInWorld = host.visit.isInWorld.value;
      untracked(() => {
        if (!isInWorld) this.close();
        else if (opensOnEntering) void this.openIfAllowed();
      });
    });
    effect(() => {
      if (this.mayBuild.value || !this.editor.value) return;
      untracked(() => this.close());
      this.tell(NO_LONGER_A_BUILDER, 'error');
    });
  }

  readonly tell = (text: string, tone: 'info' | 'error' = 'info'): void => {
    this.notice.value = { text, tone };
    clearTimeout(this.noticeTimer);
    this.noticeTimer = window.setTimeout(this.dismiss, tone === 'info' ? INFO_SHOWN_MS : ERROR_SHOWN_MS);
    // A refusal may mean that the link has been revoked.
    if (tone === 'error' && this.editor.peek()) void this.host.visit.refreshRole();
  };

  readonly dismiss = (): void => {
    this.notice.value = null;
  };

  toggle(): void {
    if (this.editor.peek()) this.close();
    else if (this.mayBuild.peek()) void this.open();
  }

  private close(): void {
    this.editor.peek()?.close();
    this.editor.value = null;
  }

  private async openIfAllowed(): Promise<void> {
    await this.host.visit.refreshRole();
    if (this.mayBuild.peek()) await this.open();
    else this.tell(NOT_A_BUILDER, 'error');
  }

  private async open(): Promise<void> {
    if (this.isOpening.peek() || this.editor.peek()) return;
    this.isOpening.value = true;
    const code = await import('./open-editor.tsx').catch(() => null);
    this.isOpening.value = false;
    const { view, isInWorld } = this.host.visit;
    if (!code) this.tell(NOT_LOADED, 'error');
    else if (view.value && isInWorld.value) this.editor.value = code.openEditor(this.host, view.value, this.tell);
  }
}
