/** The state of the quick-chat menu: what may be said, the line being written, and the server's answer. */
import { batch, computed, signal } from '@preact/signals';
import {
  CHAT_CODE_POINT_LIMIT,
  cleanLine,
  countCharacters,
  DEFAULT_WORLD_SETTINGS,
  type WorldView,
} from '@wingyard/game';

export class Composer {
  readonly isOpen = signal(false);
  /** Outlasts a refusal, and closing the menu. */
  readonly draft = signal('');
  /** As the server will count it. */
  readonly draftLength = computed(() => countCharacters(cleanLine(this.draft.value)));
  readonly isSending = signal(false);
  readonly refusal = signal<string | null>(null);
  readonly settings = signal(DEFAULT_WORLD_SETTINGS);
  private readonly isMuted = signal(false);
  private view: WorldView | null = null;

  readonly canPick = computed(() => !this.isMuted.value && this.settings.value.chat !== 'off');
  readonly canType = computed(() => !this.isMuted.value && this.settings.value.chat === 'free');
  /** Why some or all of the menu is missing. */
  readonly restriction = computed(() => {
    if (this.settings.value.chat === 'off') return 'The owner has turned chat off in this world.';
    if (this.isMuted.value) return 'The owner has muted you.';
    return this.canType.value ? null : 'The owner allows only emoji and phrases here.';
  });

  /** Call once a frame. */
  refresh(view: WorldView | null): void {
    this.view = view;
    this.settings.value = view?.settings ?? DEFAULT_WORLD_SETTINGS;
    this.isMuted.value = view?.me?.muted ?? false;
  }

  open(): void {
    this.isOpen.value = true;
  }

  close(): void {
    batch(() => {
      this.isOpen.value = false;
      this.refusal.value = null;
    });
  }

  write(draft: string): void {
    batch(() => {
      this.draft.value = draft;
      this.refusal.value = null;
    });
  }

  /** Closes the menu once the server has taken the line, and gives whether it did. */
  async say(text: string): Promise<boolean> {
    if (!this.view || this.isSending.peek()) return false;
    this.isSending.value = true;
    const refusal = await this.view.say(text);
    batch(() => {
      this.isSending.value = false;
      this.refusal.value = refusal;
      if (refusal === null) this.close();
    });
    return refusal === null;
  }

  /** With nothing written, it only closes the menu. */
  async sendDraft(maxLength: number): Promise<void> {
    const line = cleanLine(this.draft.peek());
    const problem = problemWith(line, maxLength);
    if (!line) this.close();
    else if (problem) this.refusal.value = problem;
    else if (await this.say(line)) this.draft.value = '';
  }
}

function problemWith(line: string, maxLength: number): string | null {
  if (countCharacters(line) > maxLength) return `A line can have at most ${maxLength} characters.`;
  if ([...line].length > CHAT_CODE_POINT_LIMIT) return 'That line has too many accents or joined emoji. Shorten it.';
  return null;
}
