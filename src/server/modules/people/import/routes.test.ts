import iconv from 'iconv-lite';
import { beforeEach, expect, test, vi } from 'vitest';
import * as api from '#contract/people-import.ts';
import { listPeople } from '#contract/people.ts';
import { newOrganisation } from '#testing/organisation.ts';

let org;
beforeEach(async () => {
  org = await newOrganisation();
});

const settled = (id) =>
  vi.waitUntil(
    async () => {
      const record = await org.admin.call(api.getPeopleImport, { id });
      return !['previewing', 'applying'].includes(record.state) && record;
    },
    { timeout: 60_000 },
  );

async function preview(content, by = org.admin) {
  const { id, options } = await by.call(api.createPeopleImport, {
    fileId: await by.upload(content),
  });
  await by.call(api.previewPeopleImport, { id, ...options });
  return settled(id);
}

test('a preview shows each change and makes none, until it is applied once', async () => {
  await org.importPeople('id,name,title\n1,Al A,Cook\n');
  const { id, summary } = await preview('id,name,title\n1,Al A,Chef\n2,Bo B,\n,=Nobody,\n');
  expect(summary).toMatchObject({ created: 1, updated: 1, rejected: 1 });
  expect(
    (await org.admin.call(api.listPeopleImportRows, { id, show: 'updated' })).items,
  ).toMatchObject([{ row: 2, changes: [{ field: 'job_title', from: 'Cook', to: 'Chef' }] }]);
  expect((await org.admin.send(api.downloadRejectedRows, { id })).body.split('\n')[1]).toBe(
    "4,id: The row has neither an employee id nor an e-mail address.,,'=Nobody,",
  );
  expect((await org.admin.call(listPeople)).total).toBe(2);

  await org.admin.call(api.applyPeopleImport, { id });
  expect((await settled(id)).state).toBe('done');
  expect((await org.admin.call(listPeople)).total).toBe(3);
  expect(await org.admin.refusal(api.applyPeopleImport, { id })).toBe('importNotReady');
});

test('a preview that others have overtaken is not applied', async () => {
  const { id } = await preview('id,name\n1,Al A\n');
  await org.importPeople('id,name\n1,Someone Else\n');
  await org.admin.call(api.applyPeopleImport, { id });
  expect(await settled(id)).toMatchObject({
    state: 'mapping',
    failure: { code: 'importOutOfDate' },
  });
});

test('an importer cannot redirect the account of someone with more access, nor apply their preview', async () => {
  await org.importPeople('id,email\n1,ada@example.com\n');
  const lesser = await org.person('Lesser', 'admin');
  const file = 'id,email\n1,mine@example.com\n';

  const { id } = await preview(file, lesser);
  expect((await lesser.call(api.listPeopleImportRows, { id })).items).toMatchObject([
    { outcome: 'rejected', notes: [{ code: 'beyondYourAccess' }] },
  ]);
  expect(await lesser.refusal(api.applyPeopleImport, { id: (await preview(file)).id })).toBe(
    'importOfAnother',
  );
});

test('a mapping needs a key and each field once, and the encoding can be corrected', async () => {
  const { id } = await org.admin.call(api.createPeopleImport, {
    fileId: await org.admin.upload(iconv.encode('id,name\n1,Aleč\n', 'windows-1250')),
  });
  expect(
    await org.admin.refusal(api.previewPeopleImport, { id, uses: ['ignore', 'full_name'] }),
  ).toBe('noKeyColumn');
  expect(await org.admin.refusal(api.previewPeopleImport, { id, uses: ['email', 'email'] })).toBe(
    'fieldMappedTwice',
  );
  expect(
    (await org.admin.call(api.setPeopleImportEncoding, { id, encoding: 'windows-1250' })).layout
      .columns[1].examples,
  ).toEqual(['Aleč']);
});
