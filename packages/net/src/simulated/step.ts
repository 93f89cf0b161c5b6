/** The step that `move` is running. It is the same on the host, in prediction and in a replay. */
export interface Step {
  /** From 1 at the room's opening. */
  readonly number: number;
  /** Its length: one over the room's `stepHz`. */
  readonly seconds: number;
}
