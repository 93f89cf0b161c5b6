import { hashKey } from '@wingyard/game';
import type { Connect } from '@wingyard/net';
import { webRtc } from '@wingyard/net/browser';
import type { HostedWorld } from '../page/hosted-world.ts';
import { DeskVisitor } from './desk.ts';

const SECRET_DIGITS = 32;

/** The world under a code, as a guest has it. */
export function visitHost(code: string, connect: Connect = webRtc(code)): HostedWorld {
  const visitor = new DeskVisitor(connect);
  return {
    path: `/p/${code}`,
    connect,
    own: null,
    call: (request) => visitor.call(request),
    secretFrom: (browserSecret) => hashKey(`${code}:${browserSecret}`).slice(0, SECRET_DIGITS),
  };
}
