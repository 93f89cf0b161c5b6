import { computed, effect, signal } from '@preact/signals';
import { type Edit, MAX_EDIT_OBJECTS, type Spawn, type WorldObject, type WorldView } from '@wingyard/game';
import { overridesFor } from './logic/drafts.ts';
import { type Chosen, withAdded, withToggled } from './logic/selection.ts';
import type { Snap } from './logic/snapping.ts';
import { patchesBetween, type Uploads } from './logic/transform.ts';
import type { Saver, Tell } from './saver.ts';

export type Tool = 'translate' | 'rotate' | 'scale';
export type Panel = 'assets' | 'objects' | 'details';
export type Change = (objects: readonly WorldObject[]) => readonly WorldObject[];

/** The editor's state: what is selected, and the world as this builder should see it. It knows no DOM or scene. */
export class Editor {
  readonly view: WorldView;
  readonly saver: Saver;
  readonly tell: Tell;
  readonly tool = signal<Tool>('translate');
  readonly snap = signal<Snap>('auto');
  readonly panel = signal<Panel | null>(null);
  /** While on, a tap adds to the selection or takes from it. */
  readonly selectsMany = signal(false);
  readonly objectsRevision = signal(0);
  /** How many props players see away from their placed poses. */
  readonly strayProps = signal(0);

  private readonly assetsRevision = signal(0);
  private readonly ids = signal<readonly string[]>([]);
  /** The selection as it was when the drag began, and what the drag has made of it. */
  private readonly drag = signal<{ from: readonly WorldObject[]; edit: Edit } | null>(null);

  readonly overrides = computed(() => {
    void this.objectsRevision.value;
    const drag = this.drag.value;
    return overridesFor([...this.saver.unsaved.value, ...(drag ? [drag.edit] : [])], this.view);
  });
  /** As drawn, with unsaved changes. */
  readonly selected = computed(() => this.ids.value.flatMap((id) => this.objectOf(id) ?? []));

  constructor(view: WorldView, saver: Saver, tell: Tell) {
    this.view = view;
    this.saver = saver;
    this.tell = tell;
  }

  get isDragging(): boolean {
    return this.drag.peek() !== null;
  }

  /** Reading it subscribes to changes. */
  get uploads(): Uploads {
    void this.assetsRevision.value;
    return this.view.assets;
  }

  get spawn(): Spawn | null {
    return this.saver.unsaved.value.findLast((edit) => edit.spawn)?.spawn ?? this.view.spawn;
  }

  objectOf(id: string): WorldObject | null {
    const overrides = this.overrides.value;
    return (overrides.has(id) ? overrides.get(id) : this.view.objects.get(id)) ?? null;
  }

  /** Call each frame, to take in what has arrived. */
  refresh(): void {
    const { objects, objectsRevision, assetsRevision, props } = this.view;
    this.strayProps.value = props.size;
    this.assetsRevision.value = assetsRevision;
    if (objectsRevision === this.objectsRevision.peek()) return;
    this.objectsRevision.value = objectsRevision;
    const left = this.ids.peek().filter((id) => objects.has(id));
    if (left.length === this.ids.peek().length) return;
    this.ids.value = left;
    const isOwnDoing = this.saver.unsaved.peek().length > 0;
    if (this.isDragging && !isOwnDoing) this.tell('Another builder deleted something that you were changing.');
  }

  /** Waits until the view has an upload. A route's answer can come before the world's own news of it. */
  async arrivalOf(asset: string): Promise<void> {
    let stop = () => {};
    await new Promise<void>((resolve) => {
      stop = effect(() => {
        if (this.uploads.has(asset)) resolve();
      });
    });
    stop();
  }

  select(ids: readonly string[]): void {
    this.choose(withAdded([], ids));
  }

  selectAlso(ids: readonly string[]): void {
    this.choose(withAdded(this.ids.peek(), ids));
  }

  toggle(id: string): void {
    this.choose(withToggled(this.ids.peek(), id));
  }

  /** Changes the selection in one edit. */
  change(change: Change): void {
    this.finishDrag();
    this.dragTo(change);
    this.finishDrag();
  }

  /** Shows `change` applied to the selection as it was when the drag began. Nothing is sent. */
  dragTo(change: Change): void {
    const from = this.drag.peek()?.from ?? this.selected.peek();
    if (from.length > 0) this.drag.value = { from, edit: { update: patchesBetween(from, change(from)) } };
  }

  finishDrag(): void {
    const update = this.drag.peek()?.edit.update?.filter(({ id }) => this.view.objects.has(id)) ?? [];
    if (update.length > 0) void this.saver.save({ update });
    this.cancelDrag();
  }

  cancelDrag(): void {
    this.drag.value = null;
  }

  remove(): void {
    this.cancelDrag();
    const remove = this.selected.peek().map(({ id }) => id);
    if (remove.length > 0) void this.saver.save({ remove });
  }

  async resetProps(): Promise<void> {
    this.tell((await this.view.resetProps()) ?? 'Every prop is back in its place.');
  }

  /** Places changed copies of the selection, and selects them unless something else has been selected meanwhile. */
  async duplicate(change: Change): Promise<void> {
    this.finishDrag();
    const originals = this.ids.peek();
    if (this.selected.peek().length === 0) return;
    const place = change(this.selected.peek()).map(({ id: _id, ...copy }) => copy);
    const receipt = await this.saver.save({ place });
    if (receipt && this.ids.peek() === originals && !this.isDragging) this.select(receipt.ids);
  }

  private choose({ ids, leftOut }: Chosen): void {
    this.finishDrag();
    this.ids.value = ids.filter((id) => this.view.objects.has(id));
    if (leftOut > 0) this.tell(`At most ${MAX_EDIT_OBJECTS} objects can be selected, so ${leftOut} were left out.`);
  }
}
