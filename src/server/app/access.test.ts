import { beforeAll, describe, expect, test } from 'vitest';
import { pathFields } from '#contract/endpoint.ts';
import { getOpenApi } from '#contract/installation.ts';
import { updateSettings } from '#modules/org/api.ts';
import { grantablePermissions } from '#rules/permissions.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { english } from '#web/locales/en/index.ts';
import { modules } from './modules.ts';

// These two lists are the decision about who may call what. An endpoint that is in neither must refuse
// both a visitor and a member, so a new one cannot be left open by a slip in its declaration.
const forAnyone = [
  'getBootstrap',
  'getOpenApi',
  'setUpOrganisation',
  'loadSample',
  'signIn',
  'checkPasswordLink',
  'redeemPasswordLink',
  'checkUnsubscribeLink',
  'unsubscribe',
  'unsubscribeInOneClick',
];
const forMembers = [
  'signOut',
  'getMe',
  'changePassword',
  'updatePreferences',
  'listLevels',
  'listSkills',
  'getSkill',
  'listMySkills',
  'declareSkill',
  'undeclareSkill',
  'getCard',
  'createCard',
  'updateCard',
  'listCards',
  'getProgress',
  'startCard',
  'completeCard',
  'listJobRoles',
  'getJobRole',
  'getRoleMatch',
  'listMyAssignments',
  'listNotifications',
  'getUnseenCount',
  'markSeen',
  'getNotificationPreferences',
  'setNotificationPreferences',
  // Within a group, a member's own place in it decides. The groups module tests that.
  'listGroups',
  'createGroup',
  'getGroup',
  'updateGroup',
  'deleteGroup',
  'joinGroup',
  'leaveGroup',
  'withdrawFromGroup',
  'listGroupMembers',
  'setGroupRole',
  'removeGroupMember',
  'listInvitablePeople',
  'inviteToGroup',
  'listPendingMembers',
  'answerPendingMember',
  'listGroupPosts',
  'createGroupPost',
  'editGroupPost',
  'approveGroupPost',
  'pinGroupPost',
  'deleteGroupPost',
  'shareCard',
  'unshareCard',
  'listSharedCards',
];

const endpoints = modules.flatMap(({ routes = [] }) => routes.map(({ endpoint }) => endpoint));
const idsFor = (endpoint) =>
  Object.fromEntries(pathFields(endpoint).map((name) => [name, 999_999]));

let org;
beforeAll(async () => {
  org = await newOrganisation();
});

describe.each(endpoints)('$method $path', (endpoint) => {
  const input = idsFor(endpoint);

  test('as a visitor', async () => {
    const refusal = await org.visitor().refusal(endpoint, input);
    expect(refusal === 'signInRequired').toBe(!forAnyone.includes(endpoint.name));
  });

  test('as a member with no other role', async () => {
    const member = await org.person(endpoint.name);
    const { statusCode } = await member.send(endpoint, input);
    expect(statusCode).toBeLessThan(500);
    expect(statusCode === 403).toBe(![...forAnyone, ...forMembers].includes(endpoint.name));
  });

  test('as an administrator, with nothing or nonsense for input', async () => {
    const admin = await org.person(`${endpoint.name}-admin`, 'org_admin');
    for (const value of [undefined, '\0', -1, 1e20, {}]) {
      const fields = Object.fromEntries(
        Object.keys(endpoint.input.shape).map((name) => [name, value ?? input[name]]),
      );
      expect((await admin.send(endpoint, fields)).statusCode).toBeLessThan(500);
    }
  });
});

test('switching a feature off closes every one of its endpoints', async () => {
  const { ctx, admin } = await newOrganisation();
  const flags = modules.flatMap(({ settings = [] }) => settings).filter(({ feature }) => feature);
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
