import { expect, test } from 'vitest';
import { assignCard } from '#contract/assignments.ts';
import { getBootstrap } from '#contract/installation.ts';
import * as contract from '#contract/languages.ts';
import { updatePreferences } from '#contract/people.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { readWorkbook } from '#testing/workbook.ts';

const fileFor = async ({ app, host }, language) =>
  (await app.server.inject({ url: `/i/texts/${language}.json`, headers: { host } })).json();

test('a rewording reaches pages and notices of its organisation alone, and English stands in for what a language lacks', async () => {
  const [org, other] = [await newOrganisation(), await newOrganisation()];
  const { admin } = org;
  const reword = (key, text, version = 0, language = 'en-GB') => ({ language, key, text, version });
  const texts = async () => (await admin.call(getBootstrap)).organisation.texts;
  const before = await texts();

  await admin.call(contract.rewordText, reword('nav.home', 'Start'));
  expect(await texts()).toEqual({ version: expect.any(String), isEnglishReworded: true });
  expect((await texts()).version).not.toBe(before.version);
  const german = await fileFor(org, 'de');
  expect(german.english).toEqual({ 'nav.home': 'Start' });
  expect(german.own['common.cancel']).toBe('Abbrechen');
  expect(Object.keys(german.own).filter((key) => key.startsWith('server.'))).toEqual([]);
  expect((await fileFor(other, 'de')).english).toEqual({});

  const message = 'server.kinds.assignmentReceived.message';
  const refusal = (...parts) => admin.send(contract.rewordText, reword(...parts));
  expect((await refusal('nav.home', 'Late')).json().code).toBe('editConflict');
  expect((await refusal('nav.nowhere', 'x')).statusCode).toBe(404);
  for (const [text, said] of [
    ['{{name}} has work for you', 'The text must keep {{title}}.'],
    ['{{name}} {{title}} {{- secret}}', 'This text cannot use {{- secret}}.'],
    ['{{name}} {{title}} $t(mail.open)', 'This text cannot use $t(.'],
  ])
    expect((await refusal(message, text)).json().errors[0].message).toBe(said);

  await admin.call(contract.rewordText, reword(message, 'For you: {{title}} ({{name}})'));
  const bo = await org.person('Bo');
  await admin.call(assignCard, {
    cardId: (await org.card({ title: 'Fire' })).id,
    personIds: [bo.id],
  });
  const inboxIn = async (language) => {
    await bo.call(updatePreferences, { language });
    return (await bo.inbox())[0];
  };
  await expect.poll(() => inboxIn('fi')).toMatch(/^For you: Fire \(/);
  expect(await inboxIn('ja')).toMatch(/「Fire」/);

  await admin.call(contract.rewordText, reword('nav.home', null, 1));
  await admin.call(contract.rewordText, reword(message, null, 1));
  expect(await texts()).toEqual(before);
});

test('an exported language comes back unchanged, and a translator’s file adds what is right and names what is not', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  const send = async (language, bytes) =>
    (await admin.send(contract.importLanguage, { language }, {}, Buffer.from(bytes))).json();
  const { rawPayload } = await admin.send(contract.exportLanguage, { language: 'fr' });
  const [header, ...rows] = (await readWorkbook(rawPayload))['Français'];
  expect(header).toEqual(['Key', 'English', 'For the numbers', 'fr']);
  expect(await send('fr', rawPayload)).toMatchObject({ changed: 0, unchanged: rows.length });
  expect((await send('de', rawPayload)).code).toBe('columnNotFound');

  const finnish = async () =>
    (await admin.call(contract.listLanguages)).items.find(({ language }) => language === 'fi');
  const before = await finnish();
  const file = `Key;fi
wallet.title;Rahapussi
webhooks.nowhere;x
common.remove;Poista
wallet.title;Kukkaro
units.title;
languages.missing;Missing`;
  const { changed, rejected } = await send('fi', file);
  expect([changed, rejected.map(({ row, code }) => `${row} ${code}`)]).toEqual([
    2,
    ['3 unknownText', '4 placeMissing', '5 repeated'],
  ]);
  // English that is copied across is not a translation.
  expect(await finnish()).toMatchObject({ translated: before.translated + 1, reworded: 2 });
  const found = await admin.call(contract.listTexts, { language: 'fi', q: 'RAHAPUSSI' });
  expect(found.items).toMatchObject([{ key: 'wallet.title', shipped: null, own: 'Rahapussi' }]);
});
