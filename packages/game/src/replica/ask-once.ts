import { type Random, Refusal } from '@wingyard/net';
import { randomId } from '../site/site-context.ts';

const MAX_TRIES = 5;

/**
 * Sends a request again, under the same id, when its session ends before the reply. The server stores the id with the
 * edit, so this takes effect once, even across a crash. A new try waits in the client until it is online.
 */
export async function askOnce<Reply>(random: Random, ask: (requestId: string) => Promise<Reply>): Promise<Reply> {
  const requestId = randomId(random);
  for (let tries = 1; ; tries++) {
    try {
      return await ask(requestId);
    } catch (error) {
      const isAnswer = error instanceof Refusal || error instanceof RangeError;
      if (isAnswer || tries === MAX_TRIES) throw error;
    }
  }
}
