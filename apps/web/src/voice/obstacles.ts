/** The sentences that say why talking is off. */
import type { WorldView } from '@wingyard/game';

const NO_CODEC = 'This browser cannot send voice. A newer one can.';

const BY_ERROR_NAME: Record<string, string> = {
  NotAllowedError: "The microphone is blocked. Allow it in your browser's settings for this site.",
  NotFoundError: 'No microphone was found. Connect one and press again.',
  NotReadableError: 'The microphone would not start. Another app may be using it.',
  NotSupportedError: NO_CODEC,
};

/** What is known without asking for the microphone. */
export function standingObstacle({ settings, me }: WorldView): string | null {
  if (!settings.voice) return 'The owner has turned voice off in this world.';
  if (me?.muted) return 'The owner has muted you.';
  if (!window.isSecureContext) return 'Voice needs a secure page. Ask the host for an https:// link.';
  const parts = [window.AudioEncoder, window.AudioWorkletNode, navigator.mediaDevices?.getUserMedia];
  return parts.every(Boolean) ? null : NO_CODEC;
}

export function microphoneObstacle(error: unknown): string {
  const known = error instanceof Error ? BY_ERROR_NAME[error.name] : undefined;
  return known ?? 'Voice did not start. Check your connection and press again, or reload.';
}
