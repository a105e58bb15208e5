// Installs Debian's Redis, PostgreSQL and OpenSSL where they are missing. It needs root.
import { aptInstall } from './apt.js';
import { findPostgres, findRedis } from './services.js';

aptInstall(['openssl', !findRedis() && 'redis-server', !findPostgres() && 'postgresql'].filter(Boolean));
