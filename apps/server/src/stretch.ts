import { scrypt } from 'node:crypto';
import { SCRYPT, type Stretch, Turns } from '@wingyard/game';

const { dkLen, ...cost } = SCRYPT;
/** Twice what the hash itself takes, which is just over Node's default. */
const MAX_MEMORY_BYTES = 2 * 128 * cost.N * cost.r;

/** The slow hash of a password, off the thread that ticks. It leaves half of Node's four threads to files and zlib. */
export function threadedStretch(): Stretch {
  const turns = new Turns('passwords', { atOnce: 2, waiting: 198 });
  return (password, salt) => turns.run(() => hash(password, salt));
}

function hash(password: string, salt: string): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(password, salt, dkLen, { ...cost, maxmem: MAX_MEMORY_BYTES }, (error, bytes) => {
      if (error) reject(error);
      else resolve(bytes.toString('hex'));
    });
  });
}
