import type { CloseReason } from '../session/close-reason.ts';

const away = (message: string): CloseReason => ({ code: 'host-away', message });

export const HOST_ABSENT = away('The host is not here.');
export const HOST_UNANSWERING = away('The host is not answering. Its device may be asleep.');
export const HOST_SUSPENDED = away("The host's device has put the game to sleep.");
export const HOST_GONE = away('The host has closed the game.');

export const NO_SUCH_CODE: CloseReason = { code: 'refused', message: 'That is not a room code. Check the link.' };
export const NO_PATH: CloseReason = {
  code: 'lost',
  message: 'No direct path to the host opened, and the server does not relay.',
};
