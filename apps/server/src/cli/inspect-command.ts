import { stat } from 'node:fs/promises';
import { type CheckedModel, decodeCollisionMesh, quote } from '@wingyard/game';
import type { Command } from 'commander';
import { UploadChecker } from '../assets/upload-checker.ts';

const SIZE_DIGITS = 4;
const MAX_PATH_CHARACTERS = 1000;

export function addInspectCommand(program: Command): void {
  program
    .command('inspect')
    .description('run the upload checks on a model, and say what is in it')
    .argument('<file>', 'a GLB, a glTF, a VRM, or a zip of one with its side files')
    .option('--json', 'print the facts as one line of JSON')
    .action(inspect);
}

async function inspect(file: string, flags: { json?: boolean }): Promise<void> {
  await stat(file).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Error(`There is no file ${quote(file, MAX_PATH_CHARACTERS)}.`) : error;
  });
  const checker = new UploadChecker();
  try {
    const report = reportOf(await checker.inspect(file));
    console.log(flags.json ? JSON.stringify(report) : formatReport(report));
  } finally {
    await checker.close();
  }
}

function reportOf({ facts, facing, collisionMesh }: CheckedModel) {
  return { ...facts, facing, collisionTriangles: decodeCollisionMesh(collisionMesh).triangles.length / 3 };
}

function formatReport(report: ReturnType<typeof reportOf>): string {
  const counted = (count: number) => count.toLocaleString('en-US');
  return [
    `Format     ${report.format.toUpperCase()}, facing ${report.facing}`,
    `Triangles  ${counted(report.triangles)} drawn, ${counted(report.collisionTriangles)} to collide with`,
    `Size       ${report.size.map((side) => Number(side.toPrecision(SIZE_DIGITS))).join(' x ')}`,
    `Clips      ${report.animations.map((name) => quote(name)).join(', ') || 'none'}`,
    `Stored as  ${counted(report.bytes)} bytes, SHA-256 ${report.file}`,
  ].join('\n');
}
