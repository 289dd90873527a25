import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import type { ApiClient } from '../../support/api-client';

export const FIXTURES = resolve(import.meta.dirname, '../../fixtures/stored');

/** The fixtures hold only invented records, so their key is no secret. */
export const FIXTURE_KEY = Buffer.alloc(32, 'stored fixture');

/** A call's answer in a form that can be kept: JSON as it is, and a file as its hash. */
export async function answerTo(client: ApiClient, url: string) {
  const { status, body } = await client.get(url);
  if (status !== 200) throw new Error(`${url} was answered ${status}: ${body.error}`);
  return Buffer.isBuffer(body) ? { sha256: createHash('sha256').update(body).digest('hex') } : body;
}
