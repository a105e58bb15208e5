import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  SelectQueryNode,
} from 'kysely';
import { Unavailable } from '../unavailable';

/** What SQLite and PostgreSQL each provide. No call waits without limit: it throws `Unavailable` instead. */
export interface SqlBackend {
  read<Row>(query: CompiledQuery): Promise<QueryResult<Row>>;
  begin(): Promise<SqlTransaction>;
  close(): Promise<void>;
}

/** Either `commit` or `rollback` ends it, even by throwing, and only one of them is called. */
export interface SqlTransaction {
  run<Row>(query: CompiledQuery): Promise<QueryResult<Row>>;
  commit(): Promise<void>;
  rollback(): Promise<void>;
}

/**
 * Every write runs in a transaction, and a transaction in which anything failed is never committed. So a
 * write that returns is stored, and one that was given up on cannot land when the database comes back.
 */
class TransactionalConnection implements DatabaseConnection {
  private transaction: SqlTransaction | null = null;
  private failure: unknown = null;

  constructor(private readonly backend: SqlBackend) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.transaction) return this.runIn(this.transaction, query);
    if (SelectQueryNode.is(query.query)) return this.backend.read(query);
    const transaction = await this.begin();
    try {
      const result = await this.runIn<Row>(transaction, query);
      await this.commit();
      return result;
    } finally {
      await this.rollback();
    }
  }

  streamQuery(): never {
    throw new Error('Queries cannot be streamed.');
  }

  async begin(): Promise<SqlTransaction> {
    this.failure = null;
    this.transaction = await this.backend.begin();
    return this.transaction;
  }

  async commit(): Promise<void> {
    if (this.failure) throw this.failure;
    await this.takeTransaction()?.commit();
  }

  async rollback(): Promise<void> {
    const transaction = this.takeTransaction();
    await transaction?.rollback();
    // better-auth replaces some errors with its own, which would hide an outage.
    if (transaction && this.failure instanceof Unavailable) throw this.failure;
  }

  private takeTransaction(): SqlTransaction | null {
    const { transaction } = this;
    this.transaction = null;
    return transaction;
  }

  private async runIn<Row>(transaction: SqlTransaction, query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.failure) throw this.failure;
    try {
      return await transaction.run<Row>(query);
    } catch (error) {
      this.failure = error;
      throw error;
    }
  }
}

/** A backend as Kysely's driver. */
export const driverFor = (backend: SqlBackend): Driver => ({
  init: async () => {},
  acquireConnection: async () => new TransactionalConnection(backend),
  beginTransaction: async (connection: TransactionalConnection) => {
    await connection.begin();
  },
  commitTransaction: (connection: TransactionalConnection) => connection.commit(),
  rollbackTransaction: (connection: TransactionalConnection) => connection.rollback(),
  releaseConnection: (connection: TransactionalConnection) => connection.rollback(),
  destroy: () => backend.close(),
});
