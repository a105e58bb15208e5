// Finds the Redis and PostgreSQL that the tests of several server processes start.
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

const onPath = () => (process.env.PATH ?? '').split(delimiter);

export const findRedis = () =>
  onPath()
    .map((folder) => join(folder, 'redis-server'))
    .find((path) => existsSync(path));

/** The folder of its programs, which Debian keeps off the path. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return [...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')), ...onPath()].find((folder) =>
    ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))),
  );
}
