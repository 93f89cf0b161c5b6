import type { CloseReason } from '../session/close-reason.ts';
import type { Hello } from '../session/messages.ts';
import type { Session } from '../session/session.ts';

const REMEMBERED_EXPULSIONS = 1024;

/** Which session each token resumes, across all of a host's rooms. */
export class TokenBook<Room> {
  private readonly places = new Map<string, { room: Room; session: Session }>();
  private readonly expulsions = new Map<string, CloseReason>();

  add(room: Room, session: Session): void {
    this.places.set(session.hello.token, { room, session });
  }

  find(token: string): { room: Room; session: Session } | undefined {
    return this.places.get(token);
  }

  /** A client that was put out while its link was down is told so when it retries. A new client may try again. */
  remove(hello: Hello, reason: CloseReason): void {
    this.places.delete(hello.token);
    if (reason.code !== 'kicked' && reason.code !== 'banned') return;
    this.expulsions.set(clientOf(hello), reason);
    if (this.expulsions.size <= REMEMBERED_EXPULSIONS) return;
    const [oldest] = this.expulsions.keys();
    this.expulsions.delete(oldest as string);
  }

  expulsion(hello: Hello): CloseReason | undefined {
    return this.expulsions.get(clientOf(hello));
  }
}

function clientOf({ token, instance }: Hello): string {
  return `${token} ${instance}`;
}
