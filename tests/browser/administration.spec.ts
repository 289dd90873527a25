import { readFileSync } from 'node:fs';
import { expect, test } from '../support/browser';

// A demo of its own, since these change its people and its policy.
test.use({ demoSettings: {} });

test('a pending person is approved as an underwriter and gets in, and is out at their next call once disabled', async ({
  pageFor,
}) => {
  const newcomer = await pageFor('pending');
  await expect(newcomer).toHaveURL(/pending-approval/);

  const admin = await pageFor('admin');
  await admin.getByRole('link', { name: '1 People to approve' }).click();
  await admin.getByRole('button', { name: 'Approve pending@demo.example' }).click();
  await admin.getByRole('combobox', { name: 'Role' }).click();
  await admin.getByRole('option', { name: 'Underwriter' }).click();
  await admin.getByRole('button', { name: 'Approve', exact: true }).click();
  await expect(admin.getByText('Nobody is waiting')).toBeVisible();

  await admin.getByRole('tab', { name: 'Roles' }).click();
  await admin.getByRole('button', { name: 'Edit pending@demo.example' }).click();
  await admin.getByLabel('Lending limit').fill('400 000,00 $');
  await admin.getByRole('button', { name: 'Save' }).click();
  await expect(admin.getByRole('row', { name: /pending@demo/ })).toContainText('$400,000');

  await newcomer.reload();
  await expect(newcomer).toHaveURL(/test1/);
  const firstDeal = newcomer.getByRole('table').getByRole('link').first();
  await expect(firstDeal).toBeVisible();

  await admin.getByRole('tab', { name: 'People' }).click();
  await admin.getByRole('button', { name: 'Disable pending@demo.example' }).click();
  await admin.getByRole('button', { name: 'Disable', exact: true }).click();
  await expect(admin.getByRole('row', { name: /pending@demo/ })).toContainText('Disabled');
  await firstDeal.click();
  await expect(newcomer.getByRole('alertdialog')).toContainText('Your secure session has expired');
  await newcomer.getByRole('button', { name: 'OK' }).click();
  await expect(newcomer).toHaveURL(/login/);

  await admin.getByRole('tab', { name: 'Audit' }).click();
  await admin.getByRole('combobox', { name: 'Event' }).click();
  await admin.getByRole('option', { name: 'Change of access' }).click();
  await expect(admin.getByText('1–3 of 3')).toBeVisible();
  const [download] = await Promise.all([
    admin.waitForEvent('download'),
    admin.getByRole('button', { name: 'Export CSV' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8').split('\r\n')[1]).toContain(
    'pending@demo.example: status from Active to Disabled',
  );
});

test('an admin sees which open deals a policy change would affect, and publishes it', async ({ pageFor }) => {
  const page = await pageFor('admin');
  await page.goto('/admin/policy');
  await page.getByRole('textbox', { name: 'Highest GDS' }).first().fill('20');
  await page.getByRole('button', { name: 'Insurance' }).click();
  await page.getByRole('button', { name: 'Add a rate' }).click();
  await page.getByRole('button', { name: 'Limits' }).click();
  await page.getByRole('button', { name: 'Review and publish' }).click();

  await expect(page.getByRole('link', { name: /rate 5 · Tax/ })).toBeVisible();
  const added = page.getByRole('group', { name: 'rate 5' });
  await added.getByLabel('Province').selectOption('MB');
  await added.getByLabel('Tax').fill('7%');
  await page.getByRole('button', { name: 'Review and publish' }).click();

  const review = page.getByRole('dialog');
  await expect(review.getByRole('row', { name: /Highest GDS/ })).toContainText(/39%\s*20%/);
  await expect(review.getByText('New breach: GDS').first()).toBeVisible();
  await review.getByLabel('Why it is changing').fill('A cautious quarter.');
  await review.getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByRole('row', { name: /A cautious quarter/ })).toContainText('In force');
  await expect(page.getByText('Same as version 2')).toBeVisible();
});
