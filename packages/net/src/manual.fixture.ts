import { readFileSync } from 'node:fs';

export function manualPage(path: string): string {
  return readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
}

/** A page's TypeScript blocks, by the file name that each begins with. */
export function codeIn(path: string): Record<string, string> {
  const blocks = [...manualPage(path).matchAll(/```ts\n([\s\S]*?)```/g)].map(([, code]) => code);
  return Object.fromEntries(
    blocks.map((code) => {
      const [, name] = /^\/\/ ([\w.-]+\.ts)/.exec(code) ?? [];
      if (!name) throw new Error(`A block in ${path} does not begin with a file's name, and so would go unchecked.`);
      return [name, code];
    }),
  );
}
