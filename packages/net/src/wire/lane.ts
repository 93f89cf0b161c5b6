/** One whole-number component of a continuous field, from 0 to `levels - 1`. A position has three. */
export interface Lane {
  /** From 2 to 2^30. */
  readonly levels: number;
  /** True for an angle, where the last level is next to the first. */
  readonly wraps: boolean;
}
