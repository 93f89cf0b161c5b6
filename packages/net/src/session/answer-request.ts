import type { Schema } from '../schema.ts';
import { isThenable } from '../thenable.ts';
import { decode, encode } from '../wire/compound-fields.ts';
import type { AnyValues } from '../wire/field.ts';
import { MessageType } from '../wire/message-type.ts';
import { NO_PAYLOAD } from './channel.ts';
import { Refusal } from './close-reason.ts';
import { Outcome, reply, shorten, splitPrefix, withPrefix } from './messages.ts';
import type { Session } from './session.ts';

export interface RequestDesk {
  readonly schema: Schema;
  handle(session: Session, name: string, ask: AnyValues): unknown;
  onError(error: unknown): void;
  onRefusal(request: string, refusal: Refusal): void;
}

/** Runs a request unless it has run already, and replies either way. A handler that throws fails that request alone. */
export function answerRequest(desk: RequestDesk, session: Session, payload: Uint8Array): void {
  const { prefix: id, rest: body } = splitPrefix(payload);
  const { prefix: index, rest } = splitPrefix(body);
  const kind = desk.schema.asks.at(index);
  const ask = decode(kind.record, rest);

  if (!session.requests.begin(id)) {
    const earlier = session.requests.replyTo(id);
    if (earlier) session.queue(MessageType.reply, earlier);
    return;
  }

  const answer = (outcome: number, message: string, data: Uint8Array) => {
    const encoded = withPrefix(id, encode(reply, { outcome, message: shorten(message), data }));
    session.requests.finish(id, encoded);
    session.queue(MessageType.reply, encoded);
  };
  const succeed = (result: unknown) =>
    answer(Outcome.done, '', encode(desk.schema.replies.at(index).record, (result ?? {}) as AnyValues));
  const fail = (error: unknown) => {
    if (error instanceof Refusal) {
      desk.onRefusal(kind.name, error);
      answer(Outcome.refused, error.message, NO_PAYLOAD);
    } else {
      desk.onError(error);
      answer(Outcome.failed, 'The host failed while handling the request.', NO_PAYLOAD);
    }
  };

  try {
    const result = desk.handle(session, kind.name, ask);
    if (isThenable(result)) Promise.resolve(result).then(succeed).catch(fail);
    else succeed(result);
  } catch (error) {
    fail(error);
  }
}
