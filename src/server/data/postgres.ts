import type { CompiledQuery, QueryResult } from 'kysely';
import { DatabaseError, Pool, type PoolClient } from 'pg';
import { logFailure } from '../log';
import { Unavailable, WAIT_MS, withTimeout } from '../unavailable';
import type { SqlBackend, SqlTransaction } from './driver';

/** SQLSTATEs for a lost connection, a deadlock, no resources, a timeout or shutdown, and a read-only standby. */
const PASSING_STATES = /^(08|40|53|55P03|57|25P03|25006)/;

function classify(error: unknown): unknown {
  const isLasting = error instanceof DatabaseError && !PASSING_STATES.test(error.code ?? '');
  return isLasting || error instanceof Unavailable ? error : new Unavailable('database', error);
}

/** A connection on which anything failed is closed, not reused. That also rolls its transaction back. */
export class PostgresBackend implements SqlBackend {
  private readonly pool: Pool;

  constructor(
    connectionString: string,
    private readonly waitMs: number,
  ) {
    this.pool = new Pool({ connectionString, connectionTimeoutMillis: WAIT_MS });
    // A connection that breaks raises an event, which would otherwise end the process.
    this.pool.on('error', logFailure).on('connect', (client) => client.on('error', logFailure));
  }

  async read<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const client = await this.connect();
    const result = await this.send<Row>(client, sql, parameters);
    client.release();
    return result;
  }

  async begin(): Promise<SqlTransaction> {
    const client = await this.connect();
    // PostgreSQL gives up when we do, and frees the rows that a stalled process has locked.
    const limits = ['statement_timeout', 'idle_in_transaction_session_timeout'];
    await this.send(
      client,
      ['begin', ...limits.map((name) => `set local ${name} = ${this.waitMs}`)].join(';'),
    );
    let isOpen = true;
    const end = async (command: string) => {
      await this.send(client, command);
      client.release();
    };
    return {
      run: <Row>({ sql, parameters }: CompiledQuery) =>
        this.send<Row>(client, sql, parameters).catch((error: unknown) => {
          isOpen = false;
          throw error;
        }),
      commit: () => end('commit'),
      rollback: async () => (isOpen ? end('rollback').catch(logFailure) : undefined),
    };
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private connect(): Promise<PoolClient> {
    return this.pool.connect().catch((error: unknown) => Promise.reject(classify(error)));
  }

  private async send<Row>(client: PoolClient, sql: string, parameters: readonly unknown[] = []) {
    try {
      const { rows, rowCount } = await withTimeout(
        'database',
        client.query(sql, [...parameters]),
        this.waitMs,
      );
      return { rows: rows as Row[], numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (error) {
      client.release(true);
      throw classify(error);
    }
  }
}
