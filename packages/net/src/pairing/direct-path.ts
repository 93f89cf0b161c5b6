import type { Message } from './messages.ts';

export type Signal = Omit<Message<'signal'>, 'type'>;

/** Two channels straight to the other browser: one reliable and ordered, one neither. */
export interface DirectPath {
  readonly bufferedBytes: number;
  /** Takes what the other end's `signal` listener gave. */
  signal(signal: Signal): void;
  send(bytes: Uint8Array): void;
  sendUnreliable(bytes: Uint8Array): void;
  /** Delivers what was sent first. The listener hears nothing more. */
  close(): void;
}

export interface DirectListener {
  signal(signal: Signal): void;
  open(): void;
  message(bytes: Uint8Array): void;
  unreliableMessage(bytes: Uint8Array): void;
  /** It ended, or will never open. */
  close(): void;
}

export interface DirectSetup {
  readonly iceServers: Message<'paired'>['iceServers'];
  /** The guest makes the offer. */
  readonly isGuest: boolean;
}

/** Null where the browser has no WebRTC, or has it turned off. Calls no listener before it returns. */
export type OpenDirect = (setup: DirectSetup, listener: DirectListener) => DirectPath | null;
