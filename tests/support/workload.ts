import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import type { ApiClient } from './api-client';
import { sampleDeal } from './sample-deal';

const DEALS = '/api/borrower-data/deals';
const SAVES = 3;

/** Saves deals and uploads files, and remembers what the server acknowledged. */
export class Workload {
  readonly deals = new Map<string, { version: number; amountCents: number }>();
  readonly files = new Map<string, Buffer>();

  /** A new deal, a few edits, and a file on one of its conditions. It throws at the first call that fails. */
  async workOneDeal(client: ApiClient, fileBytes = 1_200_000) {
    const acknowledged = async (call) => {
      const { status, body } = await call;
      if (status >= 300) throw new Error(`${status} ${body.error}`);
      return body.data;
    };
    let deal = await acknowledged(
      client.post('/api/borrower-data/submit-borrower-form', sampleDeal({ borrower: { sin: '130692544' } })),
    );
    for (let save = 0; ; save++) {
      this.deals.set(deal.id, { version: deal.version, amountCents: deal.loan.amountCents });
      if (save === SAVES) break;
      deal = await acknowledged(
        client.put(`${DEALS}/${deal.id}`, { ...deal, loan: { ...deal.loan, amountCents: deal.loan.amountCents + 1 } }),
      );
    }
    const { conditions } = await acknowledged(
      client.post(`${DEALS}/${deal.id}/actions`, { type: 'add_conditions', texts: ['Proof of income.'] }),
    );
    const evidence = `${DEALS}/${deal.id}/conditions/${conditions[0].id}/evidence`;
    const file = Buffer.concat([Buffer.from('%PDF-1.7\n'), randomBytes(fileBytes)]);
    this.files.set(`${evidence}/${(await acknowledged(client.post(evidence, file))).id}`, file);
  }

  /** Works in several streams until `stop` is called or calls fail. `failures` resolves to why each stream ended. */
  start(client: ApiClient, streams = 3) {
    let isStopped = false;
    const stream = async () => {
      while (!isStopped) await this.workOneDeal(client);
    };
    const failures = Promise.allSettled(Array.from({ length: streams }, stream)).then((ends) =>
      ends.flatMap((end) => (end.status === 'rejected' ? [end.reason.message] : [])),
    );
    return { failures, stop: () => ((isStopped = true), failures) };
  }

  copy() {
    return Object.assign(new Workload(), { deals: new Map(this.deals), files: new Map(this.files) });
  }

  /** A save may have landed without its answer arriving, so a deal may be ahead, but each version has its own amount. */
  async expectAllKept(client: ApiClient) {
    for (const [id, saved] of this.deals) {
      const { version, loan, borrowers } = (await client.get(`${DEALS}/${id}`)).body.data;
      assert.ok(version >= saved.version, 'An acknowledged save was lost.');
      assert.equal(loan.amountCents, saved.amountCents + version - saved.version);
      assert.equal(borrowers[0].income.length, 1);
    }
    for (const [url, bytes] of this.files)
      assert.ok(bytes.equals((await client.get(url)).body), 'An acknowledged file was lost.');
  }
}
