import { listOutbox, readMail } from '#contract/notifications.ts';
import { finishOnboardingStep, getOnboarding } from '#contract/onboarding.ts';
import { listSettings, updateSettings } from '#contract/org.ts';
import { createPasswordLink, redeemPasswordLink } from '#contract/passwords.ts';
import { addPerson } from '#contract/people.ts';
import { api, expect } from './test.ts';

export const password = 'correct horse battery';

async function set(admin, values) {
  const { items } = await api(admin, listSettings);
  const changed = items.filter(({ key }) => key in values);
  expect(changed).toHaveLength(Object.keys(values).length);
  await api(admin, updateSettings, {
    changes: changed.map(({ key, version }) => ({ key, version, value: values[key] })),
  });
  return Object.fromEntries(changed.map(({ key, value }) => [key, value]));
}

/** Changes settings for the time of `work`. */
export async function withSettings(admin, values, work) {
  const before = await set(admin, values);
  try {
    await work();
  } finally {
    await set(admin, before);
  }
}

/** Adds someone, and signs them in on this page, past onboarding. */
export async function signInNewcomer(admin, page, firstName, fields = {}) {
  const email = `${firstName.toLowerCase()}@demo.test`;
  const { id } = await api(admin, addPerson, { firstName, email, ...fields });
  const { url } = await api(admin, createPasswordLink, { id });
  await api(page, redeemPasswordLink, { token: url.split('#')[1], password });
  for (const { key } of (await api(page, getOnboarding)).steps)
    await api(page, finishOnboardingStep, { step: key });
  return { id, email };
}

/** The link in the latest of `count` mails that the outbox has kept for an address. */
export async function linkMailedTo(admin, address, count = 1) {
  const find = () => api(admin, listOutbox, { q: address, state: 'kept' });
  await expect.poll(async () => (await find()).total).toBe(count);
  return /http\S+/.exec((await api(admin, readMail, { id: (await find()).items[0].id })).text)[0];
}
