// Installs Debian's Redis and PostgreSQL where they are missing. It needs root.
import { execSync } from 'node:child_process';
import { findPostgres, findRedis } from './services.js';

const missing = [!findRedis() && 'redis-server', !findPostgres() && 'postgresql'].filter(Boolean);

if (missing.length > 0) {
  execSync(`apt-get update -qq && apt-get install -qq -y --no-install-recommends ${missing.join(' ')}`, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
