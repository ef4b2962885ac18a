import type { ReceiverStore } from '../records/records.js';

/** What the store uses of a Worker's D1 binding. */
interface Database<Statement> {
  prepare(query: string): Statement;
  batch(statements: Statement[]): Promise<unknown>;
}

/** Keeps each record as JSON in the table `records` of a Cloudflare D1 database, which it makes. */
export function createD1Store<Statement extends { bind(...values: string[]): Statement }>(
  database: Database<Statement>,
): ReceiverStore {
  return {
    async append(record) {
      await database.batch([
        database.prepare('CREATE TABLE IF NOT EXISTS records (record TEXT NOT NULL)'),
        database.prepare('INSERT INTO records (record) VALUES (?)').bind(JSON.stringify(record)),
      ]);
    },
  };
}
