import { z } from 'zod';
import {
  defaultTenant,
  exampleExtension,
  extensionAudiences,
  extensionLimits,
  isSecureAddress,
} from '#rules/extensions.ts';
import { openTo } from '#rules/standing.ts';
import { id, idParam, nothing, requiredText, text, title } from './common.ts';
import { endpoint, type OutputOf } from './endpoint.ts';

const key = requiredText(60).regex(/^[a-z\d][a-z\d_-]*$/, 'extensionKey');
const exposedModule = text(100)
  .regex(/^(\.\/[\w./-]+)?$/, 'exposedModule')
  .default('');
const settings = z.record(z.string(), z.unknown(), 'jsonObject');

const fields = z.object({
  title: title(40),
  name: key,
  /** The same remote can be registered for several tenants, each with its own settings. */
  tenant: key.default(defaultTenant),
  manifestUrl: requiredText(2000).refine(
    (url) => url === exampleExtension.manifestUrl || isSecureAddress(url),
    'secureUrl',
  ),
  /** Empty for no page. */
  pageModule: exposedModule,
  /** Empty for no home widget. */
  widgetModule: exposedModule,
  isInMenu: z.boolean().default(false),
  audience: z.enum(extensionAudiences).default('managers'),
  /** Passed to the remote, and so readable by all who get it. */
  settings: settings
    .refine(
      (value) => JSON.stringify(value).length <= extensionLimits.settingsLength,
      'jsonTooLong',
    )
    .default({}),
});
export type ExtensionFields = z.output<typeof fields>;

const extension = z.object({
  id,
  title: z.string(),
  name: z.string(),
  tenant: z.string(),
  manifestUrl: z.string(),
  pageModule: z.string(),
  widgetModule: z.string(),
  isInMenu: z.boolean(),
  audience: z.enum(extensionAudiences),
  settings,
  version: z.int(),
});
export type Extension = z.output<typeof extension>;

const path = '/api/v1/extensions';
const managers = { access: ['MANAGE_EXTENSIONS'], feature: 'core' } as const;
// A remote acts as whoever opens it, so a borrowed session or a token must not be able to add one.
const writing = { ...managers, standings: openTo.inPerson } as const;

export const listExtensions = endpoint({
  ...managers,
  name: 'listExtensions',
  summary: 'The registry of micro-frontends',
  method: 'GET',
  path,
  input: nothing,
  output: z.object({
    items: z.array(extension),
    /** The installation is for staging or qa, so `/mfe-loader-testing` is open. */
    canTestLoader: z.boolean(),
  }),
});

export const registerExtension = endpoint({
  ...writing,
  name: 'registerExtension',
  summary: 'Register a micro-frontend. Its code runs with the powers of whoever opens it',
  method: 'POST',
  path,
  status: 201,
  input: fields,
  output: extension,
});

export const updateExtension = endpoint({
  ...writing,
  name: 'updateExtension',
  summary: 'Change a micro-frontend, or who gets it',
  method: 'PUT',
  path: `${path}/{id}`,
  input: fields.extend({ id: idParam, version: z.int32() }),
  output: extension,
});

export const removeExtension = endpoint({
  ...writing,
  name: 'removeExtension',
  summary: 'Take a micro-frontend out of the registry',
  method: 'DELETE',
  path: `${path}/{id}`,
  input: z.object({ id: idParam }),
  output: nothing,
});

export const getExtensionMetadata = endpoint({
  name: 'getExtensionMetadata',
  summary: 'Where a micro-frontend’s manifest is, and its tenant’s settings',
  method: 'GET',
  path: '/api/v1/extension-metadata',
  access: 'signed-in',
  feature: 'core',
  input: z.object({ mfe_name: requiredText(200), tms_name: text(200).default(defaultTenant) }),
  output: extension.omit({ audience: true, isInMenu: true }),
});
export type ExtensionMetadata = OutputOf<typeof getExtensionMetadata>;
