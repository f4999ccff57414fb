import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { uploadImportFile } from '#contract/files.ts';
import { createPeopleImport, getPeopleImport } from '#contract/people-import.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { removeExpiredFiles } from './remove-files.ts';

test('an upload is its owner’s alone, and goes after seven days with its import', async () => {
  const org = await newOrganisation();
  const stored = () =>
    readdirSync(join(org.ctx.services.config.dataDir, 'files', org.ctx.org.schema));
  const fileId = await org.admin.upload('email,name\na@example.com,A\n');
  expect(await (await org.person('Other', 'admin')).refusal(createPeopleImport, { fileId })).toBe(
    'notFound',
  );
  const { id } = await org.admin.call(createPeopleImport, { fileId });

  await removeExpiredFiles.run(org.ctx);
  expect(stored()).toHaveLength(1);
  org.clock.set('2025-03-10T09:00:00Z');
  await removeExpiredFiles.run(org.ctx);
  expect(stored()).toEqual([]);
  expect(await (await org.person('Later', 'admin')).refusal(getPeopleImport, { id })).toBe(
    'notFound',
  );
});

test('a file past the limit is refused before it is read', async () => {
  const { admin } = await newOrganisation();
  const response = await admin.send(
    uploadImportFile,
    { name: 'big.csv' },
    { 'content-type': 'text/csv', 'content-length': '300000000' },
    Buffer.from('a'),
  );
  expect(response.json().detail).toBe('The file is larger than the limit of 200 MB.');
});
