import { MAX_FILE_BYTES, treatmentOf } from '../contract';
import type { Bytes } from '../lib/envelope';
import { ApiError } from './api-error';
import { reportUnauthorized } from './connection';
import { sendEncrypted } from './encrypted-call';
import { contentOf, failureOf, transmit, urlOf, type Call, type CallOptions, type Method } from './transport';

const VERBS: Record<Method, string> = { GET: 'fetch', POST: 'post', PUT: 'update', PATCH: 'patch', DELETE: 'delete' };

async function send<Content>(call: Call): Promise<Content> {
  const treatment = treatmentOf(urlOf(call).pathname);
  if (treatment) return (await sendEncrypted(call, treatment)) as Content;

  const answer = await transmit(call);
  if (answer.ok) return contentOf(call, answer) as Content;
  if (answer.status === 401) reportUnauthorized('plain');
  throw failureOf(answer, `Failed to ${VERBS[call.method]} data: ${answer.status}`);
}

const withJson =
  (method: Method) =>
  <Content = unknown>(path: string, json?: unknown, options?: CallOptions): Promise<Content> =>
    send({ ...options, method, path, json, expects: 'json' });

async function bytesOf(file: Blob | Uint8Array): Promise<Bytes> {
  if (('size' in file ? file.size : file.length) > MAX_FILE_BYTES) {
    throw new ApiError(`A file may be at most ${MAX_FILE_BYTES / 2 ** 20} MB.`, { status: 413 });
  }
  return 'size' in file ? new Uint8Array(await file.arrayBuffer()) : new Uint8Array(file);
}

/**
 * Calls the server with credentials, encrypting wherever the path asks for it. Each call resolves to the answer's
 * whole body, such as `{ data, pagination }`, and rejects with an `ApiError` on any status but success.
 */
export const api = {
  get: <Content = unknown>(path: string, options?: CallOptions): Promise<Content> =>
    send({ ...options, method: 'GET', path, expects: 'json' }),
  post: withJson('POST'),
  put: withJson('PUT'),
  patch: withJson('PATCH'),
  delete: <Content = { success: true }>(path: string, options?: CallOptions): Promise<Content> =>
    send({ ...options, method: 'DELETE', path, expects: 'json' }),

  /** Sends one file, and reads a JSON answer. */
  upload: async <Content = unknown>(
    path: string,
    file: Blob | Uint8Array,
    options?: CallOptions & { method?: 'POST' | 'PUT' },
  ): Promise<Content> => send({ method: 'POST', ...options, path, file: await bytesOf(file), expects: 'json' }),

  /** Fetches one file: by GET, or by POST when there is `json` to send. */
  download: (path: string, options?: CallOptions & { json?: unknown }): Promise<Bytes> =>
    send({ ...options, method: options?.json === undefined ? 'GET' : 'POST', path, expects: 'file' }),
};
