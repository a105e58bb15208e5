// Installs Debian's Redis and PostgreSQL where they are missing. It needs root.
import { aptInstall } from './apt.js';
import { findPostgres, findRedis } from './services.js';

aptInstall([!findRedis() && 'redis-server', !findPostgres() && 'postgresql'].filter(Boolean));
