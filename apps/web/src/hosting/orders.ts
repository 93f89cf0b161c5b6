/** What the hosting page and its worker post to each other, beside the players' links. */

export type Order =
  { order: 'start'; ownerKey: string; start: string; physicsUrl: string } | { order: 'export'; reply: MessagePort };

export type ExportReply = { file: Blob } | { message: string };

/** The worker could not open the world. */
export type FailureReport = { failure: string };
