import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { test as base } from '@playwright/test';

export const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));

/** What a user's shell would hold: nothing that `npm test` has added about this checkout. */
const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD|WINGYARD_)/.test(name),
  ),
);

/** An empty npm project outside the checkout. */
class Project {
  readonly #scratch = mkdtempSync(join(tmpdir(), 'wingyard-package-'));
  readonly #servers = [];
  readonly folder = join(this.#scratch, 'project');

  constructor() {
    mkdirSync(this.folder);
    this.write('package.json', '{ "private": true, "type": "module" }');
  }

  write(name: string, content: string) {
    writeFileSync(join(this.folder, name), content);
  }

  async run(program: string, args: string[], { cwd = this.folder, env = {} } = {}) {
    try {
      return (await promisify(execFile)(program, args, { cwd, env: { ...USER_ENV, ...env } })).stdout;
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`);
    }
  }

  /** Packs a folder of the checkout, and gives the tarball's path and the files in it. */
  async pack(path: string) {
    const args = ['pack', '--json', '--pack-destination', this.#scratch];
    const [{ filename, files }] = JSON.parse(await this.run('npm', args, { cwd: join(CHECKOUT, path) }));
    return { tarball: join(this.#scratch, filename), files: files.map((file) => file.path) };
  }

  /** A repository of the working tree as it stands, committed or not. */
  async gitUrl() {
    const repository = join(this.#scratch, 'repository');
    const listing = await this.run('git', ['ls-files', '-z', '-c', '-o', '--exclude-standard'], { cwd: CHECKOUT });
    const paths = listing.split('\0').filter((path) => path && existsSync(join(CHECKOUT, path)));
    for (const path of paths) cpSync(join(CHECKOUT, path), join(repository, path));

    const settings = ['user.name=Wingyard tests', 'user.email=tests@wingyard.invalid', 'commit.gpgsign=false'];
    const git = (...args) => this.run('git', [...settings.flatMap((s) => ['-c', s]), ...args], { cwd: repository });
    await git('init');
    await git('add', '.');
    await git('commit', '--quiet', '--message', 'Snapshot');
    return `git+${pathToFileURL(repository)}`;
  }

  async install(sources: string[], env = {}) {
    await this.run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...sources], { env });
  }

  /** Starts the installed command, and gives the link and the owner's key that it prints. */
  async serve() {
    const command = join(this.folder, 'node_modules', '.bin', 'wingyard');
    const [, link, key] = await this.start([command, '--port', '0'], /(http:\S+)\/#key=(\w+)/);
    return { link, key };
  }

  /** Starts a server, and gives the match of the first line that it prints which fits `ready`. */
  async start([program, ...args]: string[], ready: RegExp, env = {}) {
    const server = spawn(program, args, { cwd: this.folder, env: { ...USER_ENV, ...env } });
    this.#servers.push({ server, closed: once(server, 'close') });
    let log = '';
    server.stderr.on('data', (text) => {
      log += text;
    });
    for await (const line of createInterface(server.stdout)) {
      const match = ready.exec(line);
      if (match) return match;
    }
    throw new Error(`The server ended without a link:\n${log}`);
  }

  /** Type-checks files strictly, the installed declarations included, with no types at hand that are not asked for. */
  async typeCheck(...filesAndFlags: string[]) {
    const tsc = join(CHECKOUT, 'node_modules', 'typescript', 'bin', 'tsc');
    await this.run(process.execPath, [tsc, '--noEmit', '--strict', '--module', 'nodenext', ...filesAndFlags]);
  }

  async remove() {
    for (const { server, closed } of this.#servers) {
      server.kill();
      await closed;
    }
    rmSync(this.#scratch, { recursive: true, force: true });
  }
}

export const test = base.extend<{ project: Project }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  project: async ({}, use) => {
    const project = new Project();
    await use(project);
    await project.remove();
  },
});
