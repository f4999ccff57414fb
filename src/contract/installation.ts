import { z } from 'zod';
import { priorities } from '#rules/assignments.ts';
import { dateFormats } from '#rules/dates.ts';
import { optionalFeatures } from '#rules/features.ts';
import { branding, navigation } from './appearance.ts';
import {
  email,
  language,
  linkToken,
  newPassword,
  nothing,
  requiredText,
  text,
  timeZone,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { challenge, currentUser } from './identity.ts';
import { matchDisplay } from './matching.ts';

export const personas = ['learner', 'manager', 'leader', 'recruiter', 'admin'] as const;
export type Persona = (typeof personas)[number];

const organisation = z.object({
  name: z.string(),
  primaryColor: z.string(),
  timeZone: z.string(),
  dateFormat: z.enum(dateFormats),
  /** For whoever has not chosen one of the `languages`. */
  language,
  languages: z.array(language),
  /** `version` differs whenever a translation or a rewording does. */
  texts: z.object({ version: z.string(), isEnglishReworded: z.boolean() }),
  /** Those that are on for the caller. */
  features: z.array(z.enum(optionalFeatures)),
  branding,
  /** 0 for no idle timeout. */
  idleMinutes: z.int(),
  mayEditOwnName: z.boolean(),
  showsSecondaryManager: z.boolean(),
  /** Of assignments. An empty label stands for the usual word. */
  priorities: z.array(
    z.object({ key: z.enum(priorities), label: z.string(), isVisible: z.boolean() }),
  ),
  matchDisplay,
  signIn: z.object({
    providers: z.array(z.object({ id: z.string(), name: z.string() })),
    isSsoForced: z.boolean(),
    hasMicroOrganisations: z.boolean(),
    hasMailServer: z.boolean(),
  }),
  /** Only the sample organisation has any. */
  sampleAccounts: z.array(
    z.object({
      persona: z.enum(personas),
      name: z.string(),
      email: z.string(),
      password: z.string(),
    }),
  ),
});

/** What the shell needs to know of extensions before it loads any. */
const extensions = z.object({
  items: z.array(
    z.object({
      id: z.int(),
      title: z.string(),
      name: z.string(),
      tenant: z.string(),
      isInMenu: z.boolean(),
      hasWidget: z.boolean(),
      version: z.int(),
    }),
  ),
  /** Null while the chatbot is off, and empty while it has no address. */
  chatbotUrl: z.string().nullable(),
});

export const getBootstrap = endpoint({
  name: 'getBootstrap',
  summary: 'The organisation at this address and the signed-in person, where there are any',
  method: 'GET',
  path: '/api/v1/bootstrap',
  access: 'public',
  feature: 'core',
  isForAnyAddress: true,
  input: nothing,
  output: z.object({
    isEmptyInstallation: z.boolean(),
    /** The IP allow-list keeps the caller out. They are then told only how the organisation looks. */
    isAddressBlocked: z.boolean().default(false),
    /** The caller needs a subscription for all but the endpoints that pass the paywall. */
    isBehindPaywall: z.boolean().default(false),
    organisation: organisation.nullable(),
    user: currentUser.nullable(),
    navigation: navigation.nullable().default(null),
    extensions: extensions.nullable().default(null),
    challenge: challenge.nullable().default(null),
  }),
});

export const setUpOrganisation = endpoint({
  name: 'setUpOrganisation',
  summary:
    'Create the first organisation and sign its administrator in, with the welcome link’s token',
  method: 'POST',
  path: '/api/v1/welcome/organisation',
  access: 'public',
  feature: 'core',
  status: 201,
  input: z.object({
    token: linkToken,
    name: requiredText(100),
    timeZone: timeZone.default('UTC'),
    firstName: requiredText(100),
    lastName: text(100).default(''),
    email,
    password: newPassword,
  }),
  output: nothing,
});

export const loadSample = endpoint({
  name: 'loadSample',
  summary: 'Fill an empty installation with the sample organisation, with the welcome link’s token',
  method: 'POST',
  path: '/api/v1/welcome/sample',
  access: 'public',
  feature: 'core',
  status: 201,
  input: z.object({ token: linkToken }),
  output: nothing,
});

export const getOpenApi = endpoint({
  name: 'getOpenApi',
  summary: 'This description of the API',
  method: 'GET',
  path: '/api/v1/openapi.json',
  access: 'public',
  feature: 'core',
  input: nothing,
  output: z.record(z.string(), z.unknown()),
});
