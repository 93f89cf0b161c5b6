/** Every setting's rule, default and help. The command makes its flags and variables from this table. */
import {
  CHAT_LIMIT,
  COLLISION_LIMITS,
  DEFAULT_MAX_AWAKE_PROPS,
  DEFAULT_WORLD_LIMITS,
  MOST_AWAKE_PROPS,
  NAME_LIMIT,
} from '@wingyard/game';
import { DEFAULT_UPLOAD_LIMITS } from '../assets/upload-limits.ts';
import { iceServerList } from './ice-servers.ts';
import {
  databaseUrl,
  key,
  nodeUrl,
  numberFrom,
  oneOf,
  onOrOff,
  origin,
  type Rule,
  text,
  wholeNumberFrom,
} from './rules.ts';
import type { ServerOptions } from './server-options.ts';
import { trustedProxies } from './trusted-proxies.ts';

export const MEGABYTE = 1_000_000;

export type SettingName = keyof ServerOptions;

export interface Setting<Value> {
  rule: Rule<Value>;
  default?: Value;
  /** What the help calls its value, and says of it. Without this it has no flag. A switch takes no value. */
  flag?: [value: string | null, help: string];
}

function count(help: string, usual: number, max: number, min = 1) {
  return { rule: wholeNumberFrom(min, max), default: usual, flag: ['number', help] } satisfies Setting<number>;
}

function megabytes(help: string, usualBytes: number, maxMb: number) {
  return {
    rule: numberFrom(0.001, maxMb),
    default: usualBytes / MEGABYTE,
    flag: ['MB', help],
  } satisfies Setting<number>;
}

const HOST = /^([\w.-]+|[\da-f]*:[\da-f]*:[\w:.%]*)$/i;
const world = DEFAULT_WORLD_LIMITS;
const upload = DEFAULT_UPLOAD_LIMITS;

export const SETTINGS = {
  port: count('port to listen on; 0 takes a free one', 3000, 65_535, 0),
  host: {
    rule: text('an IP address or a host name with no port, such as 0.0.0.0', HOST),
    default: '127.0.0.1',
    flag: ['address', 'address to listen on; 0.0.0.0 lets other computers in'],
  },
  lan: {
    rule: onOrOff,
    default: false,
    flag: [null, 'let phones on this network in: every interface, HTTPS and a QR code'],
  },
  data: {
    rule: text('the path of a folder'),
    default: './wingyard-data',
    flag: ['folder', 'where the worlds are kept'],
  },
  databaseUrl: {
    rule: databaseUrl,
    flag: ['url', 'keep the worlds in this PostgreSQL database, which nodes can share'],
  },
  nodeUrl: { rule: nodeUrl, flag: ['url', 'where other nodes reach this one; by default its listening address'] },
  start: {
    rule: oneOf(['island', 'empty-island', 'flat']),
    default: 'island',
    flag: ['ground', 'what the world "main" is first made as: island, empty-island or flat'],
  },
  ownerToken: { rule: key, flag: ['token', "an owner's key of your choice, for as long as this server runs"] },
  maxPlayers: count('players in one world', 200, 10_000),
  maxPerAddress: count("players' sockets from one address", 100, 100_000),
  holdSeconds: {
    rule: numberFrom(0, 86_400),
    default: 45,
    flag: ['seconds', "how long a dropped player's place is kept"],
  },
  publicUrl: { rule: origin, flag: ['url', 'address that players see, behind a proxy or a tunnel'] },
  trustProxy: {
    rule: trustedProxies,
    flag: ['list', 'proxies whose X-Forwarded-For is believed: addresses, ranges or loopback'],
  },
  browserHosting: { rule: onOrOff, default: true, flag: ['on|off', 'let players host worlds from their browsers'] },
  browserRelay: {
    rule: onOrOff,
    default: true,
    flag: ['on|off', 'carry the traffic of such a host and a guest who cannot reach each other'],
  },
  iceServers: { rule: iceServerList, flag: ['list', 'STUN and TURN servers for those browsers, with commas between'] },
  maxWorlds: count('worlds on the server', world.maxWorlds, 1000),
  maxObjects: count('objects in one world', world.maxObjects, COLLISION_LIMITS.bodies),
  maxAwakeProps: count('props that move at once in one world', DEFAULT_MAX_AWAKE_PROPS, MOST_AWAKE_PROPS),
  maxPads: count('vehicle pads in one world', world.maxPads, 1000, 0),
  maxLinks: count('builder links to one world', world.maxLinks, 10_000, 0),
  maxAssets: count('uploads in one world', world.maxAssets, 10_000, 0),
  maxAssetsMb: megabytes("all of one world's uploads", world.maxAssetBytes, 100_000),
  maxUploadMb: megabytes('one upload', upload.maxUploadBytes, 500),
  maxTriangles: count('triangles in one upload', upload.maxTriangles, 10_000_000),
  textureSizePx: count('a larger texture is scaled down to this', upload.textureSizePx, 16_384),
  maxTexturePx: count('a larger texture is refused', upload.maxTexturePx, 32_768),
  maxImportMb: megabytes('an imported world, packed or unpacked', 600 * MEGABYTE, 100_000),
  maxNameLength: count("characters in a player's name", NAME_LIMIT, 64),
  maxChatLength: count('characters in a line of chat', CHAT_LIMIT, 500),
  maxMessageKb: count("kB in a client's message", 64, 512, 4),
  logLevel: {
    rule: oneOf(['info', 'warn', 'error', 'silent']),
    default: 'info',
    flag: ['level', 'the least that is logged: info, warn, error or silent'],
  },
} satisfies { [Name in SettingName]-?: Setting<NonNullable<ServerOptions[Name]>> };

export const SETTING_LIST = Object.entries(SETTINGS) as [SettingName, Setting<unknown>][];
