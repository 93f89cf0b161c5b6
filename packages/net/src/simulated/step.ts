/** The step that `move` is running. */
export interface Step {
  /** From 1 at the room's opening. */
  readonly number: number;
  /** Its length: one over the room's `stepHz`. */
  readonly seconds: number;
  /** True when a client runs it again after a correction. Leave out side effects then; the result must not differ. */
  readonly isReplay: boolean;
}
