import { beforeAll, describe, expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { pathFields } from '#contract/endpoint.ts';
import { getOpenApi } from '#contract/installation.ts';
import * as organisations from '#contract/organisations.ts';
import { updateSettings } from '#modules/org/api.ts';
import { grantablePermissions } from '#rules/permissions.ts';
import { byStanding, forAnyone, forMembers } from '#testing/open-endpoints.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { english } from '#web/locales/en/index.ts';
import { modules } from './modules.ts';

const endpoints = [
  ...modules.flatMap(({ routes = [] }) => routes.map(({ endpoint }) => endpoint)),
  ...Object.values(organisations),
];
const idsFor = (endpoint) =>
  Object.fromEntries(pathFields(endpoint).map((name) => [name, 999_999]));

const flags = modules.flatMap(({ settings = [] }) => settings).filter(({ feature }) => feature);

let org, memberId, adminId;
beforeAll(async () => {
  org = await newOrganisation();
  await updateSettings(
    org.ctx,
    flags.map(({ key }) => ({ key, value: true })),
  );
  memberId = (await org.person('Member')).id;
  adminId = (await org.person('Root', 'super_admin')).id;
});

describe.each(endpoints)('$method $path', (endpoint) => {
  const input = idsFor(endpoint);

  test('as a visitor', async () => {
    const refusal = await org.visitor().refusal(endpoint, input);
    expect(refusal === 'signInRequired').toBe(!forAnyone.includes(endpoint.name));
  });

  test('as a member with no other role', async () => {
    const member = await org.signedIn(memberId);
    const { statusCode } = await member.send(endpoint, input);
    expect(statusCode).toBeLessThan(500);
    expect(statusCode === 403).toBe(![...forAnyone, ...forMembers].includes(endpoint.name));
  });

  test('as an administrator, with nothing or nonsense for input', async () => {
    const admin = await org.signedIn(adminId);
    for (const value of [undefined, '\0', -1, 1e20, {}]) {
      const fields = Object.fromEntries(
        Object.keys(endpoint.input.shape).map((name) => [name, value ?? input[name]]),
      );
      expect((await admin.send(endpoint, fields)).statusCode).toBeLessThan(500);
    }
  });
});

test.each(Object.entries(byStanding))(
  '%s reaches only what is meant for it',
  async (standing, open) => {
    const { ctx, admin, signedIn, importPeople, employee } = await newOrganisation();
    await importPeople('id,name,manager_id\n1,Boss,\n2,Report,1');
    const { id: personId } = await employee('1');
    if (standing === 'unverified')
      await updateSettings(ctx, [{ key: 'mfaPolicy', value: 'everyone' }]);

    async function newCaller() {
      const caller = await signedIn(admin.id);
      if (standing !== 'unverified') await caller.call(startActing, { personId, type: standing });
      return caller;
    }
    let caller = await newCaller();
    const reached = [];
    for (const endpoint of endpoints.filter(({ access }) => access !== 'public')) {
      const refusal = await caller.refusal(endpoint, idsFor(endpoint));
      if (refusal === (standing === 'unverified' ? 'secondStepRequired' : 'notWhileActing'))
        continue;
      reached.push(endpoint.name);
      caller = await newCaller();
    }
    expect(reached.toSorted()).toEqual(open.toSorted());
  },
);

test('switching a feature off closes every one of its endpoints', async () => {
  const { ctx, admin, importPeople } = await newOrganisation();
  await importPeople('id,name,manager\n1,Report,ada@example.com');
  await updateSettings(
    ctx,
    flags.map(({ key }) => ({ key, value: false })),
  );

  const optional = endpoints.filter(({ feature }) => feature !== 'core');
  expect(optional.length).toBeGreaterThan(0);
  for (const endpoint of optional)
    expect(await admin.refusal(endpoint, idsFor(endpoint))).toBe('featureOff');
});

test('OpenAPI describes every operation once, and marks the public ones', async () => {
  const { paths } = await org.visitor().call(getOpenApi);
  const operations = Object.values(paths).flatMap((methods) => Object.values(methods));
  const names = operations.map(({ operationId }) => operationId);

  expect(names.toSorted()).toEqual(
    [...new Set([...forAnyone, ...endpoints.map(({ name }) => name)])].toSorted(),
  );
  expect(
    new Set(
      operations
        .filter(({ security }) => security.length === 0)
        .map(({ operationId }) => operationId),
    ),
  ).toEqual(new Set(forAnyone));
  expect(
    paths['/api/v1/cards'].post.requestBody.content['application/json'].schema.required,
  ).toEqual(['cardType', 'title']);
});

test('each permission has one owner, and each setting has its texts', () => {
  expect(modules.flatMap(({ permissions = {} }) => Object.keys(permissions)).toSorted()).toEqual(
    grantablePermissions.toSorted(),
  );
  for (const { key } of modules.flatMap(({ settings = [] }) => settings))
    expect(english.settings).toHaveProperty([key, 'label']);
});
