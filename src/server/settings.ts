import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { BadInput, readInteger } from './bad-input';

export interface ServerSettings {
  host: string;
  /** Tried in order. */
  ports: number[];
  /** The built game. */
  siteFolder: string;
  dataFolder: string;
  databaseUrl: string | null;
  redisUrl: string | null;
  /** The address that players open, where a proxy stands in front. */
  publicUrl: URL | null;
  /** How many proxies in front add to `x-forwarded-for`. */
  proxies: number;
  /** Where the other processes reach this one, as `host:port`. */
  peerAddress: string | null;
}

type Environment = Record<string, string | undefined>;

export function dataFolderOf(chosen: string | undefined, env: Environment): string {
  const shared = env.XDG_DATA_HOME || env.LOCALAPPDATA || join(homedir(), '.local', 'share');
  return resolve(chosen ?? join(shared, 'iso-mines'));
}

export function readEnvironment(env: Environment) {
  /** The message leaves the value out, as it may hold a password. */
  function address(name: string, schemes: string[]): string | null {
    const text = env[name];
    if (!text) return null;
    if (URL.canParse(text) && schemes.some((scheme) => text.startsWith(scheme))) return text;
    throw new BadInput(`${name} must be an address that begins with ${schemes.join(' or ')}`);
  }
  const databaseUrl = address('DATABASE_URL', ['postgres://', 'postgresql://']);
  const redisUrl = address('REDIS_URL', ['redis://', 'rediss://']);
  const publicUrl = address('PUBLIC_URL', ['https://', 'http://']);
  if (redisUrl && !databaseUrl) throw new BadInput('REDIS_URL needs DATABASE_URL, for a shared database');
  const peerAddress = env.PEER_ADDRESS || null;
  if (peerAddress && !(/:\d+$/.test(peerAddress) && URL.canParse(`tcp://${peerAddress}`))) {
    throw new BadInput(`PEER_ADDRESS must be host:port, not "${peerAddress}"`);
  }
  return {
    databaseUrl,
    redisUrl,
    publicUrl: publicUrl ? new URL(publicUrl) : null,
    proxies: readInteger('TRUSTED_PROXIES', env.TRUSTED_PROXIES || '0', 0, 9),
    peerAddress,
  };
}
