import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** Makes an empty database on the PostgreSQL server at `serverUrl`. */
export async function createDatabase(serverUrl: string) {
  const name = `uw_test_${randomUUID().replaceAll('-', '')}`;
  const run = async (statement: string) => {
    const client = new pg.Client(serverUrl);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  };
  await run(`create database ${name}`);
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  return { url, drop: () => run(`drop database ${name} with (force)`) };
}
