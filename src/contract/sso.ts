import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { openTo } from '#rules/standing.ts';
import {
  colleague,
  failure,
  id,
  idParam,
  instant,
  nothing,
  pageOf,
  searching,
  text,
  title,
} from './common.ts';
import { endpoint } from './endpoint.ts';

export const ssoProtocols = ['oidc', 'saml'] as const;
export type SsoProtocol = (typeof ssoProtocols)[number];

export const mappedFields = ['email', 'firstName', 'lastName', 'employeeId', 'subject'] as const;
export type MappedField = (typeof mappedFields)[number];

/** The claim or attribute that holds each field. Where it is empty, the usual names are tried. */
const mapping = z.record(z.enum(mappedFields), text(300));
export type Mapping = z.output<typeof mapping>;

const mailDomain = text(253)
  .toLowerCase()
  .regex(/^([\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]+$/u, 'mailDomain');

const webAddress = text(2000).refine(
  (value) => value === '' || /^https?:$/.test(URL.parse(value)?.protocol ?? ''),
  'url',
);

const testResult = z.object({
  /** Null if the sign-in would have worked. */
  failure: failure.nullable(),
  /** What the provider or the protocol said about the failure. */
  cause: z.string(),
  claims: z.array(z.object({ name: z.string(), values: z.array(z.string()) })),
  /** What the mapping read from the claims. */
  fields: z.partialRecord(z.enum(mappedFields), z.string()),
  person: z.object({ name: z.string(), isNew: z.boolean() }).nullable(),
});
export type TestResult = z.output<typeof testResult>;

const providerSummary = z.object({
  id: z.uuid(),
  protocol: z.enum(ssoProtocols),
  name: z.string(),
  isEnabled: z.boolean(),
  /** The issuer or entity id. Null until the provider's details have been entered. */
  issuer: z.string().nullable(),
  accountsCount: z.int(),
  certificates: z.array(
    z.object({ subject: z.string(), fingerprint: z.string(), expiresAt: instant }),
  ),
});

export const ownAddressNames = [
  'redirect',
  'signedOut',
  'backChannelLogout',
  'frontChannelLogout',
  'metadata',
  'entityId',
  'acs',
  'logout',
  'start',
] as const;

const provider = providerSummary.extend({
  version: z.int(),
  /** What the provider must be told about Trellis. */
  addresses: z.partialRecord(z.enum(ownAddressNames), z.string()),
  metadataUrl: z.string(),
  loadedAt: instant.nullable(),
  clientId: z.string(),
  hasSingleLogout: z.boolean(),
  createsAccounts: z.boolean(),
  allowedDomains: z.array(z.string()),
  mapping,
  /** People who have more access than whoever set it up, and whom it therefore cannot sign in. */
  beyondReachCount: z.int(),
  canApprove: z.boolean(),
  lastTest: testResult.extend({ at: instant }).nullable(),
});
export type Provider = z.output<typeof provider>;

const path = '/api/v1/sso-providers';
const reading = { method: 'GET', access: ['MANAGE_SIGN_IN'], feature: 'core' } as const;
const writing = {
  access: ['MANAGE_SIGN_IN'],
  feature: 'core',
  standings: openTo.inPerson,
} as const;
const one = z.object({ id: z.uuid() });
const edit = one.extend({ version: z.int32() });

export const listProviders = endpoint({
  ...reading,
  name: 'listProviders',
  summary: 'The single sign-on providers',
  path,
  input: nothing,
  output: z.object({ items: z.array(providerSummary) }),
});

export const getProvider = endpoint({
  ...reading,
  name: 'getProvider',
  summary: 'A provider, with the addresses that it must be given',
  path: `${path}/{id}`,
  input: one,
  output: provider,
});

export const createProvider = endpoint({
  ...writing,
  name: 'createProvider',
  summary: 'Add a provider, switched off and still without its details',
  method: 'POST',
  path,
  status: 201,
  input: z.object({ protocol: z.enum(ssoProtocols), name: title(60) }),
  output: provider,
});

export const connectProvider = endpoint({
  ...writing,
  name: 'connectProvider',
  summary:
    'Enter a provider’s details: an issuer and a client, or SAML metadata by address or as text',
  method: 'PUT',
  path: `${path}/{id}/connection`,
  input: edit.extend({
    metadataUrl: webAddress.default(''),
    metadataXml: text(limits.jsonBodyBytes).default(''),
    clientId: text(500).default(''),
    /** Empty keeps the stored one, unless the address changes. */
    clientSecret: text(2000).default(''),
  }),
  output: provider,
});

export const updateProvider = endpoint({
  ...writing,
  name: 'updateProvider',
  summary: 'Switch a provider on or off, or change whom it signs in',
  method: 'PATCH',
  path: `${path}/{id}`,
  input: edit.extend({
    name: title(60).optional(),
    isEnabled: z.boolean().optional(),
    createsAccounts: z.boolean().optional(),
    allowedDomains: z.array(mailDomain).max(100).optional(),
    mapping: mapping.optional(),
  }),
  output: provider,
});

export const reloadProvider = endpoint({
  ...writing,
  name: 'reloadProvider',
  summary: 'Load a provider’s metadata again from its address',
  method: 'POST',
  path: `${path}/{id}/reload`,
  input: one,
  output: provider,
});

export const approveProvider = endpoint({
  ...writing,
  name: 'approveProvider',
  summary: 'Let a provider sign in people who have as much access as the caller',
  method: 'POST',
  path: `${path}/{id}/approval`,
  input: edit,
  output: provider,
});

export const testProvider = endpoint({
  ...writing,
  name: 'testProvider',
  summary: 'Begin a trial sign-in, which changes no session and no account',
  method: 'POST',
  path: `${path}/{id}/test`,
  standings: openTo.inPerson,
  input: one,
  output: z.object({ url: z.string() }),
});

export const deleteProvider = endpoint({
  ...writing,
  name: 'deleteProvider',
  summary: 'Remove a provider and its links. People keep their accounts',
  method: 'DELETE',
  path: `${path}/{id}`,
  input: one,
  output: nothing,
});

const linkedAccount = z.object({
  id,
  /** The address or employee id that the provider last sent. */
  label: z.string(),
  linkedAt: instant,
  usedAt: instant,
});

export const listLinkedAccounts = endpoint({
  ...reading,
  name: 'listLinkedAccounts',
  summary: 'The people who have signed in with a provider',
  path: `${path}/{id}/accounts`,
  input: one.extend(searching),
  output: pageOf(linkedAccount.extend({ person: colleague })),
});

export const unlinkAccount = endpoint({
  ...writing,
  name: 'unlinkAccount',
  summary: 'Forget a link, and end the sessions that began with it',
  method: 'DELETE',
  path: `${path}/{id}/accounts/{accountId}`,
  input: one.extend({ accountId: idParam }),
  output: nothing,
});

export const listMyLinkedAccounts = endpoint({
  name: 'listMyLinkedAccounts',
  summary: 'The providers that the caller has signed in with',
  method: 'GET',
  path: '/api/v1/me/linked-accounts',
  access: 'signed-in',
  feature: 'core',
  input: nothing,
  output: z.object({ items: z.array(linkedAccount.extend({ provider: z.string() })) }),
});
