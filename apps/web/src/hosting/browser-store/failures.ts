/** What the user is told when the browser's storage fails. */
import { Denial } from '@wingyard/game';

const SENTENCES = {
  blocked:
    'This browser does not let the site store data. Allow cookies and site data for it, or leave private browsing.',
  full: "This browser's storage is full. Free some space on the device, or export the world and move it to a server.",
  newer:
    'The world in this browser was saved by a newer version of Wingyard, and has not been touched. ' +
    'Reload the page. If that does not help, ask whoever runs the server to upgrade it.',
  held: "This browser's storage does not answer. Close the site's other tabs, and try again.",
  erased: "This browser has erased the site's data, and the saved world with it. Reload the page to start a new one.",
  unmigrated:
    'The world in this browser could not be converted for this version of Wingyard, and has not been touched.',
  closed: 'Hosting has stopped.',
};

export function failure(reason: keyof typeof SENTENCES, cause?: unknown): Denial {
  return Object.assign(new Denial('storage', SENTENCES[reason]), { cause });
}

/** The browser's errors become Denials. Any other is left as it is. */
export function explain(error: unknown): unknown {
  if (!(error instanceof DOMException)) return error;
  if (error.name === 'QuotaExceededError') return failure('full', error);
  if (error.name === 'VersionError') return failure('newer', error);
  if (error.name === 'SecurityError') return failure('blocked', error);
  const sentence = `This browser's storage failed (${error.name}). Try again, or restart the browser.`;
  return Object.assign(new Denial('storage', sentence), { cause: error });
}
