import type { CloseReason, Refusal } from '../session/close-reason.ts';

/** Hears what an operator counts. Keep each call short: some are made in every tick. */
export interface HostMonitor {
  /** A simulated or owned room has run a tick, which began `lateMs` after it was due. One is due every `intervalMs`. */
  ticked?(tick: { room: string; tookMs: number; lateMs: number; intervalMs: number }): void;
  /** A connection has ended, whether or not it had reached a room. */
  disconnected?(reason: CloseReason): void;
  /** A request's handler has thrown a Refusal. */
  refused?(request: string, refusal: Refusal): void;
}

/** A monitor that throws is reported, and changes nothing for the players. */
export function guardMonitor(monitor: HostMonitor, onError: (error: unknown) => void): Required<HostMonitor> {
  function guard(call: () => void): void {
    try {
      call();
    } catch (error) {
      onError(error);
    }
  }
  return {
    ticked: (tick) => guard(() => monitor.ticked?.(tick)),
    disconnected: (reason) => guard(() => monitor.disconnected?.(reason)),
    refused: (request, refusal) => guard(() => monitor.refused?.(request, refusal)),
  };
}
