import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { DEMO_ACCOUNTS } from '@/app/server/demo/accounts';
import { freePort } from '@/app/server/demo/free-port';
import { ApiClient } from '../support/api-client';
import { runCommand, startCommand } from '../support/command';
import { prepareEmptyDatabase } from '../support/empty-database';
import { removeFolder, temporaryFolder } from '../support/folders';
import { newDataKey, startTenant } from '../support/serve-settings';
import { ServerProcess } from '../support/server-process';
import { Workload } from '../support/workload';

const root = temporaryFolder();
// Longer than a socket's path may be, with a space, as real folders are.
const dataFolder = join(root, 'lender data '.repeat(9).trim());
const port = await freePort();
const tenant = await startTenant(`http://localhost:${port}`);
const env = { ...tenant.env, UW_PASSWORD_SIGN_IN: 'true' };
await prepareEmptyDatabase(dataFolder);
const server = await new ServerProcess('serve', port, dataFolder, env).start();
afterAll(async () => {
  await server.dispose();
  await tenant.stop();
  removeFolder(root);
});

const admin = await server.signIn('admin');
const workload = new Workload();
await workload.workOneDeal(admin);

const run = (args, changes = {}, input?) =>
  startCommand([...args, ...(args.includes('--data') ? [] : ['--data', dataFolder])], { ...env, ...changes }, input);
const refusal = (words) => ({ status: 1, stdout: '', stderr: expect.stringContaining(words) });

test('serve lists every missing or bad setting, without their values', () => {
  const { status, stderr } = runCommand(['serve'], {
    UW_ORIGIN: 'http://uw.lender.example',
    UW_DATA_KEY: 'hunter2',
    UW_TIME_ZONE: 'Mars',
  });
  expect(status).toBe(1);
  expect(stderr.match(/^ {2}\w+/gm).map((name) => name.trim())).toEqual([
    'UW_ORIGIN',
    'ENTRA_TENANT_ID',
    'ENTRA_CLIENT_ID',
    'ENTRA_CLIENT_SECRET',
    'UW_DATA_KEY',
    'UW_TIME_ZONE',
  ]);
  expect(stderr).not.toContain('hunter2');
});

test.each([['nonsense'], ['demo', '--port', 'x'], ['serve', '--nonsense'], ['backup'], ['grant-admin', 'a', 'b']])(
  'wrong usage (%s) exits 2',
  (...args) => {
    expect(runCommand(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage:') });
  },
);

describe('while the server runs', () => {
  test('a second server on its folder is refused, and the demo never opens real data', async () => {
    expect(await run(['serve', '--port', '0'])).toEqual(refusal('already using the data folder'));
    expect(await run(['demo', '--port', '0'])).toEqual(refusal('it is real data'));
  });

  test("serve refuses a demo's folder", async () => {
    writeFileSync(join(root, 'demo.key'), newDataKey());
    expect(await run(['serve', '--data', root])).toEqual(refusal("holds a demo's data"));
  });

  test('its log is lines of JSON with request ids, and no query', async () => {
    const { headers } = await admin.get('/api/borrower-data/deals?search=Lovelace');
    await expect.poll(() => server.log).toContain(headers.get('x-request-id'));
    const lines = server.log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines).toContainEqual(
      expect.objectContaining({ reqId: headers.get('x-request-id'), route: '/api/borrower-data/deals', status: 200 }),
    );
    expect(server.log).not.toMatch(/Lovelace|130692544|code=/);
  });

  test('grant-admin and set-password work through it, for someone who holds its key', async () => {
    const grant = ['grant-admin', DEMO_ACCOUNTS.senior.objectId];
    expect(await run(grant, { UW_DATA_KEY: newDataKey() })).toEqual(refusal('another UW_DATA_KEY'));
    expect((await run(grant)).status).toBe(0);
    expect((await server.signIn('senior')).user).toMatchObject({ role: 'admin', email: 'senior@demo.example' });

    const credentials = { email: 'senior@demo.example', password: 'an invented pass phrase' };
    expect((await run(['set-password', credentials.email], {}, `${credentials.password}\n`)).status).toBe(0);
    expect((await new ApiClient(server.origin).post('/api/auth/login', credentials)).status).toBe(200);
  });

  test('a backup is written once, and never restored over data', async () => {
    const file = join(root, 'monday.backup');
    expect((await run(['backup', file])).stdout).toMatch(/^Wrote \d+ rows .* data key [0-9a-f]{16}/);
    expect(await run(['backup', file])).toEqual(refusal('already exists'));
    expect(await run(['restore', file])).toEqual(refusal('never replaces'));
    expect((await admin.get('/api/admin/health')).body.data.lastBackupAt).not.toBeNull();
  });
});

describe('once it has stopped', () => {
  test('SIGTERM lets a call in flight finish, and exits 0', async () => {
    let finish;
    const body = new ReadableStream({
      start(controller) {
        controller.enqueue(Buffer.from('{'));
        finish = () => (controller.enqueue(Buffer.from('}')), controller.close());
      },
    });
    const slow = admin.fetch('/api/auth/profiles', {
      method: 'POST',
      body,
      duplex: 'half',
      headers: { 'content-type': 'application/json' },
    });
    await admin.get('/api/admin/health');
    const stopped = server.stop();
    await expect
      .poll(async () => (await fetch(`${server.origin}/api/health`).catch(() => undefined))?.ok ?? false)
      .toBe(false);
    finish();
    expect([(await slow).status, await stopped]).toEqual([200, 0]);
  });

  test('a start with the wrong data key is refused', async () => {
    expect(await run(['serve', '--port', '0'], { UW_DATA_KEY: newDataKey() })).toEqual(refusal('Wrong data key'));
  });

  test('a backup restores whole into a new folder, under a new key; one cut short, or without its key, restores nothing', async () => {
    const [file, short, restored] = ['monday.backup', 'short.backup', 'restored'].map((name) => join(root, name));
    await prepareEmptyDatabase(restored);
    writeFileSync(short, readFileSync(file).subarray(0, -2000));
    const key = { UW_DATA_KEY: newDataKey() };
    const bothKeys = { ...key, UW_OLD_DATA_KEYS: env.UW_DATA_KEY };
    expect(await run(['restore', short, '--data', restored])).toEqual(refusal('cut short'));
    expect(await run(['restore', file, '--data', restored], key)).toEqual(refusal('Wrong data key'));
    expect((await run(['restore', file, '--data', restored], bothKeys)).status).toBe(0);
    expect((await run(['rotate-key', '--data', restored], bothKeys)).stdout).toMatch(/^Sealed \d+ values again/);

    removeFolder(dataFolder);
    renameSync(restored, dataFolder);
    server.env = { ...env, ...key };
    await server.start();
    expect((await admin.get('/api/auth/user')).status).toBe(401);
    await admin.signIn('admin');
    await workload.workOneDeal(admin);
    await workload.expectAllKept(admin);
  });
});
