import { z } from 'zod';
import { optionalFeatures } from '#rules/features.ts';
import { email, newPassword, nothing, requiredText, text, timeZone } from './common.ts';
import { endpoint } from './endpoint.ts';
import { currentUser } from './identity.ts';

export const personas = ['learner', 'manager', 'leader', 'recruiter', 'admin'] as const;
export type Persona = (typeof personas)[number];

export const getBootstrap = endpoint({
  name: 'getBootstrap',
  summary: 'The organisation at this address and the signed-in person, where there are any',
  method: 'GET',
  path: '/api/v1/bootstrap',
  access: 'public',
  feature: 'core',
  input: nothing,
  output: z.object({
    isEmptyInstallation: z.boolean(),
    organisation: z
      .object({
        name: z.string(),
        primaryColor: z.string(),
        timeZone: z.string(),
        features: z.array(z.enum(optionalFeatures)),
        /** Only the sample organisation has any. */
        sampleAccounts: z.array(
          z.object({
            persona: z.enum(personas),
            name: z.string(),
            email: z.string(),
            password: z.string(),
          }),
        ),
      })
      .nullable(),
    user: currentUser.nullable(),
  }),
});

const welcomeToken = z.string().max(200);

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
    token: welcomeToken,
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
  input: z.object({ token: welcomeToken }),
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
