/** What the command prints about how others can join. */
import { isEveryInterface } from '../http/listen.ts';
import type { RunningServer } from '../settings/server-options.ts';
import type { Settings } from '../settings/settings.ts';
import { terminalQr } from './terminal-qr.ts';

export function joinLines({ networkUrls, certificate }: RunningServer, { publicUrl, host }: Settings): string[] {
  const onNetworks = networkUrls.map((url) => `Others join at ${url}`);
  const inPublic = publicUrl ? [`Players join at ${publicUrl}`] : [];
  if (!certificate) return publicUrl ? inPublic : onNetworks;

  const likeliest = publicUrl ?? networkUrls[0];
  const ways = likeliest
    ? [...inPublic, ...onNetworks, `Scan this to open ${likeliest}`, ...terminalQr(likeliest)]
    : [whyNobodyCanJoin(host)];
  return [
    ...ways,
    'Each browser warns once that the connection is not private, because this server made its own certificate. Choose Advanced or Show Details, and go on.',
    `The certificate's SHA-256 fingerprint: ${certificate.fingerprint}`,
  ];
}

function whyNobodyCanJoin(host: string): string {
  if (!isEveryInterface(host))
    return `Only this computer can join, because --host is ${host}. Leave it out to let others in.`;
  return 'This computer is on no network, so nobody else can join. Connect it to one, then start again.';
}
