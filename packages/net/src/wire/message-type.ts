/** Raise this with any change to the bytes that the library itself sends. */
export const PROTOCOL_VERSION = 2;

/** The first byte of a message. */
export const MessageType = {
  input: 1,
  state: 2,
  chat: 3,
  event: 4,
  hello: 5,
  welcome: 6,
  bye: 7,
  ping: 8,
  pong: 9,
  request: 10,
  reply: 11,
  changes: 12,
  part: 13,
  packet: 14,
  askReceipt: 15,
  receipt: 16,
  control: 17,
} as const;

/** These come last in their frame and carry no length, which saves a byte in nearly every frame. */
export function runsToFrameEnd(type: number): boolean {
  return type === MessageType.input || type === MessageType.state;
}
