import { ENCRYPTED_HEADER, FAILED_TO_DECRYPT, SESSION_ID_HEADER, type Treatment } from '../contract';
import { openEnvelope, openFile, sealEnvelope, sealFile } from '../lib/envelope';
import { ApiError, hasStatus } from './api-error';
import { reportUnauthorized, secureChannel, type EncryptionSession, type RecoveryCause } from './connection';
import { contentOf, failureOf, transmit, urlOf, type Call } from './transport';

async function attempt(call: Call, treatment: Treatment, { id, keys }: EncryptionSession): Promise<unknown> {
  const binding = { sessionId: id, method: call.method, path: urlOf(call).pathname };
  const sealing = { key: keys.request, binding, treatment, timestamp: Date.now() };
  const answer = await transmit({
    ...call,
    headers: { ...call.headers, [ENCRYPTED_HEADER]: 'true', [SESSION_ID_HEADER]: id },
    json: call.json === undefined ? undefined : await sealEnvelope(call.json, sealing),
    file: call.file && (await sealFile(call.file, sealing)),
  });
  if (!answer.ok) throw failureOf(answer, `API request failed: ${answer.status} ${answer.statusText}`.trim());

  const content = contentOf(call, answer);
  if (answer.status === 204) return content;
  const opening = { key: keys.response, binding };
  return (call.expects === 'file' ? openFile(answer.bytes, opening) : openEnvelope(content, opening)).catch(() => {
    throw new ApiError('Failed to decrypt server response', { status: answer.status });
  });
}

function causeOf(error: unknown): RecoveryCause | undefined {
  if (hasStatus(error, 400)) return error.message.includes(FAILED_TO_DECRYPT) ? 'undecryptable' : undefined;
  if (hasStatus(error, 401, 403)) return error.code === 'forbidden' ? 'forbidden' : 'unauthorized';
  return undefined;
}

/** Seals a call and opens its answer. When the server turns the key down, it replays the call once with a new one. */
export async function sendEncrypted(call: Call, treatment: Treatment): Promise<unknown> {
  const channel = secureChannel();
  const sendIn = async (session: EncryptionSession): Promise<unknown> => {
    const content = await attempt(call, treatment, session);
    channel.confirm();
    return content;
  };

  const session = await channel.ready();
  try {
    return await sendIn(session);
  } catch (error) {
    const cause = causeOf(error);
    if (!cause) throw error;
    return sendIn(await channel.recover(cause, session)).catch((again: unknown) => {
      if (causeOf(again) === 'unauthorized') channel.abandon();
      if (hasStatus(again, 401)) reportUnauthorized('encrypted');
      throw again;
    });
  }
}
