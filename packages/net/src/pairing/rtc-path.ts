/** The direct path, over WebRTC data channels. */
import type { DirectListener, DirectPath, DirectSetup, OpenDirect, Signal } from './direct-path.ts';

/** How long a closing connection may take to deliver what was sent. */
const LINGER_MS = 2000;

export const openRtcPath: OpenDirect = (setup, listener) => {
  try {
    return new RtcPath(setup, listener);
  } catch {
    return null;
  }
};

class RtcPath implements DirectPath {
  private readonly connection: RTCPeerConnection;
  private readonly reliable: RTCDataChannel;
  private readonly unreliable: RTCDataChannel;
  private listener: DirectListener | null;

  constructor({ iceServers, isGuest }: DirectSetup, listener: DirectListener) {
    this.listener = listener;
    this.connection = new RTCPeerConnection({ iceServers: iceServers.map(toRtcServer) });
    this.reliable = this.openChannel('message', { id: 0 });
    this.unreliable = this.openChannel('unreliableMessage', { id: 1, ordered: false, maxRetransmits: 0 });
    this.reliable.onopen = () => this.listener?.open();
    this.reliable.onclose = () => this.end();
    this.connection.onconnectionstatechange = () => {
      if (this.connection.connectionState === 'failed') this.end();
    };
    this.connection.onicecandidate = ({ candidate }) => {
      if (candidate?.candidate) this.listener?.signal({ kind: 'candidate', text: candidate.candidate });
    };
    if (isGuest) this.describe('offer').catch(() => this.end());
  }

  get bufferedBytes(): number {
    return this.reliable.bufferedAmount + this.unreliable.bufferedAmount;
  }

  /** The connection runs these calls in order, so a candidate waits for the description that came before it. */
  signal({ kind, text }: Signal): void {
    if (kind === 'candidate') {
      // One candidate that this browser cannot use leaves the others.
      this.connection.addIceCandidate({ candidate: text, sdpMLineIndex: 0 }).catch(() => {});
      return;
    }
    const described = this.connection.setRemoteDescription({ type: kind, sdp: text });
    described.then(() => (kind === 'offer' ? this.describe('answer') : undefined)).catch(() => this.end());
  }

  send(bytes: Uint8Array): void {
    this.sendOn(this.reliable, bytes);
  }

  sendUnreliable(bytes: Uint8Array): void {
    this.sendOn(this.unreliable, bytes);
  }

  close(): void {
    this.listener = null;
    if (this.reliable.readyState === 'open') {
      this.reliable.close();
      setTimeout(() => this.connection.close(), LINGER_MS);
    } else {
      this.connection.close();
    }
  }

  private openChannel(heardAs: 'message' | 'unreliableMessage', options: RTCDataChannelInit): RTCDataChannel {
    const channel = this.connection.createDataChannel(heardAs, { ...options, negotiated: true });
    channel.binaryType = 'arraybuffer';
    // Text is passed on as an empty message, which no protocol here accepts.
    channel.onmessage = ({ data }) => this.listener?.[heardAs](new Uint8Array(data instanceof ArrayBuffer ? data : []));
    return channel;
  }

  private async describe(kind: 'offer' | 'answer'): Promise<void> {
    await this.connection.setLocalDescription();
    this.listener?.signal({ kind, text: this.connection.localDescription?.sdp ?? '' });
  }

  /** A channel that is full throws. A reliable one cannot go on with a gap. */
  private sendOn(channel: RTCDataChannel, bytes: Uint8Array): void {
    if (channel.readyState !== 'open') return;
    try {
      channel.send(bytes as Uint8Array<ArrayBuffer>);
    } catch {
      if (channel !== this.reliable) return;
      this.connection.close();
      queueMicrotask(() => this.end());
    }
  }

  private end(): void {
    const { listener } = this;
    this.listener = null;
    this.connection.close();
    listener?.close();
  }
}

function toRtcServer({ urls, username, credential }: DirectSetup['iceServers'][number]): RTCIceServer {
  return username === null || credential === null ? { urls } : { urls, username, credential };
}
