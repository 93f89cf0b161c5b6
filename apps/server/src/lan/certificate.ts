/** The self-signed certificate of `--lan`. A browser warns once for each, so one is kept for as long as it serves. */
import { createPrivateKey, X509Certificate } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { writeWhole } from '../store/write-whole.ts';

const DAY_MS = 86_400_000;
/** Apple's devices take at most 398. */
const VALID_DAYS = 397;
/** For phones whose clocks are behind. */
const BACKDATED_DAYS = 1;
const RENEWAL_DAYS = 30;
/** A laptop that returns to a network should not need a new certificate, so some earlier addresses stay. */
const MAX_EARLIER_ADDRESSES = 16;
const LOOPBACK = ['127.0.0.1', '::1'];
const DNS_NAME = /^[a-z\d][a-z\d-]{0,62}(\.[a-z\d][a-z\d-]{0,62})*$/i;

export interface Machine {
  hostName: string;
  addresses: string[];
}

interface Pair {
  key: string;
  cert: string;
}

export interface Certificate extends Pair {
  /** SHA-256, as a browser shows it. */
  fingerprint: string;
  file: string;
}

/** Reads the one in the data folder, or makes one if that is absent, damaged, near its end or short of an address. */
export async function keepCertificate(folder: string, machine: Machine, nowMs = Date.now()): Promise<Certificate> {
  const keyFile = join(resolve(folder), 'lan-key.pem');
  const file = join(resolve(folder), 'lan-certificate.pem');
  const kept = await readPair(keyFile, file);
  if (kept && stillServes(kept, machine, nowMs)) return describe(kept, file);

  const earlier = kept ? addressesIn(kept).slice(0, MAX_EARLIER_ADDRESSES) : [];
  const made = await makePair({ ...machine, addresses: [...machine.addresses, ...earlier] }, nowMs);
  await mkdir(folder, { recursive: true });
  // A crash between the two leaves a pair that does not match, which the next start replaces.
  await writeWhole(keyFile, folder, (draft) => writePrivately(draft, made.key));
  await writeWhole(file, folder, (draft) => writeFile(draft, made.cert));
  return describe(made, file);
}

function describe(pair: Pair, file: string): Certificate {
  return { ...pair, file, fingerprint: new X509Certificate(pair.cert).fingerprint256 };
}

/** Null unless both are there, whole, and of one pair. */
async function readPair(keyFile: string, certificateFile: string): Promise<Pair | null> {
  try {
    const [key, cert] = await Promise.all([readFile(keyFile, 'utf8'), readFile(certificateFile, 'utf8')]);
    const parsed = new X509Certificate(cert);
    return parsed.verify(parsed.publicKey) && parsed.checkPrivateKey(createPrivateKey(key)) ? { key, cert } : null;
  } catch {
    return null;
  }
}

function stillServes({ cert }: Pair, { addresses }: Machine, nowMs: number): boolean {
  const parsed = new X509Certificate(cert);
  const isInDate = Date.parse(parsed.validFrom) <= nowMs && nowMs + RENEWAL_DAYS * DAY_MS < Date.parse(parsed.validTo);
  return isInDate && addresses.every((address) => parsed.checkIP(address) !== undefined);
}

/** IPv4 alone, the most recent first. */
function addressesIn({ cert }: Pair): string[] {
  return new X509Certificate(cert).subjectAltName?.match(/(?<=IP Address:)\d+(\.\d+){3}/g) ?? [];
}

async function makePair({ hostName, addresses }: Machine, nowMs: number): Promise<Pair> {
  // Only a start that needs a new certificate pays for loading the library.
  const { generate } = await import('selfsigned');
  const names = ['localhost', hostName, `${hostName.split('.')[0]}.local`].filter((name) => DNS_NAME.test(name));
  const altNames = [
    ...[...new Set(names)].map((value) => ({ type: 2 as const, value })),
    ...[...new Set([...addresses, ...LOOPBACK])].map((ip) => ({ type: 7 as const, ip })),
  ];
  const startMs = nowMs - BACKDATED_DAYS * DAY_MS;
  const made = await generate([{ name: 'commonName', value: 'Wingyard' }], {
    keyType: 'ec',
    curve: 'P-256',
    algorithm: 'sha256',
    notBeforeDate: new Date(startMs),
    notAfterDate: new Date(startMs + VALID_DAYS * DAY_MS),
    extensions: [
      // Not an authority: whoever trusts it trusts this server, and nothing that its key might sign.
      { name: 'basicConstraints', cA: false, critical: true },
      { name: 'keyUsage', digitalSignature: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  return { key: made.private, cert: made.cert };
}

/** Makes the file anew, since a later `chmod` would not shut out a reader who already has it open. */
async function writePrivately(file: string, text: string): Promise<void> {
  await rm(file);
  await writeFile(file, text, { flag: 'wx', mode: 0o600 });
}
