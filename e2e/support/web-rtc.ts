/** Keeps a page's WebRTC on loopback, can block it, and counts the bytes that take each path. */
import type { Page } from '@playwright/test';

/** Runs in the page. */
function instrument(isBlocked: boolean): void {
  const traffic = { channel: 0, socket: 0 };
  Object.assign(window, { traffic });
  const mayUse = (candidate) => !isBlocked && / (127\.0\.0\.1|::1) /.test(candidate);

  const { addIceCandidate, setRemoteDescription } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.addIceCandidate = async function (init) {
    if (mayUse(init.candidate)) await addIceCandidate.call(this, init);
  };
  RTCPeerConnection.prototype.setRemoteDescription = function ({ type, sdp }) {
    if (this.getConfiguration().iceServers.length > 0) throw new Error('A test may contact no ICE server.');
    const lines = sdp.split('\r\n').filter((line) => !line.startsWith('a=candidate') || mayUse(line));
    return setRemoteDescription.call(this, { type, sdp: lines.join('\r\n') });
  };
  for (const [path, { prototype }] of Object.entries({ channel: RTCDataChannel, socket: WebSocket })) {
    const { send } = prototype;
    prototype.send = function (bytes) {
      traffic[path] += bytes.byteLength;
      send.call(this, bytes);
    };
  }
}

/** Without the microphone's permission, Chromium hides every address behind an mDNS name. */
export async function allowDirectPaths(page: Page): Promise<void> {
  await page.context().grantPermissions(['microphone']);
  await page.context().addInitScript(instrument, false);
}

/** Both ends need it, since either one's candidates would lead the other to it. */
export async function blockDirectPaths(page: Page): Promise<void> {
  await page.context().grantPermissions(['microphone']);
  await page.context().addInitScript(instrument, true);
}

/** What the page has sent so far. */
export function bytesSent(page: Page): Promise<{ channel: number; socket: number }> {
  return page.evaluate(() => ({ ...window.traffic }));
}
