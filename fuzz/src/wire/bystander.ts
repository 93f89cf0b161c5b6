import type { CloseReason, Link } from '@wingyard/net';
import { decodeBye } from '../../../packages/net/src/session/messages.ts';
import { MessageType } from '../../../packages/net/src/wire/message-type.ts';
import { messageIn } from './room-framing.ts';

/** A bystander is never sent away for one of these, whatever the others send. */
const HARM: CloseReason['code'][] = ['malformed', 'oversized', 'flooding', 'room-failed'];

/** Hears the byes in both directions of a link that nothing damages. */
export function watchForHarm(link: Link, onError: (error: unknown) => void): Link {
  function check(frame: Uint8Array): Uint8Array {
    const bye = messageIn(frame, MessageType.bye);
    const reason = bye && decodeBye(bye);
    if (reason && HARM.includes(reason.code)) onError(new Error(`A bystander was cut off: ${reason.message}`));
    return frame;
  }
  return {
    reliable: true,
    bufferedBytes: 0,
    send: (frame) => link.send(check(frame)),
    listen: (listener) => link.listen({ ...listener, message: (frame) => listener.message(check(frame)) }),
    sendUnreliable: link.sendUnreliable,
    close: () => link.close(),
  };
}
