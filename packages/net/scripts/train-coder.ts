/** Rewrites the motion coder's trained table. Run it after changing the contexts, the plans or the training. */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { TABLE_FILE, tableSource } from './coder-table.ts';
import { trainCoder } from './coder-training.ts';

writeFileSync(TABLE_FILE, tableSource(trainCoder()));
console.log(`Wrote ${fileURLToPath(TABLE_FILE)}. If it changed, raise the protocol version.`);
