import { Server } from './server';
import { startPostgres, startRedis } from './services';

/** Two processes on one PostgreSQL and one Redis. */
export class Cluster {
  async start(cli, settings = {}) {
    this.postgres = await startPostgres();
    this.redis = await startRedis();
    const env = { DATABASE_URL: this.postgres.url, REDIS_URL: this.redis.url, ...settings };
    this.one = new Server(cli, env);
    this.two = new Server(cli, env);
    // At once, so that they race to migrate and to write the secret.
    await Promise.all([this.one.start(), this.two.start()]);
    return this;
  }

  async dispose() {
    await Promise.all([this.one?.dispose(), this.two?.dispose()]);
    await Promise.all([this.redis?.dispose(), this.postgres?.stop()]);
  }
}
