import type { ProtocolRoute } from '#platform/http/protocol-route.ts';
import { found, Problem } from '#platform/problem.ts';
import type { ProblemCode } from '#rules/problems.ts';
import { answer, baseUrl, listAnswer, scimRoute } from './answers.ts';
import { enterprise, groupType, userType, type Attribute } from './schema.ts';
import { scimLimits } from './values.ts';

const core = 'urn:ietf:params:scim:schemas:core:2.0';
const writes = ['POST', 'PUT', 'PATCH', 'DELETE'] as const;

const configuration = {
  schemas: [`${core}:ServiceProviderConfig`],
  patch: { supported: true },
  bulk: { supported: false, maxOperations: 0, maxPayloadSize: 0 },
  filter: { supported: true, maxResults: scimLimits.page },
  changePassword: { supported: false },
  sort: { supported: false },
  etag: { supported: false },
  authenticationSchemes: [
    {
      type: 'oauthbearertoken',
      name: 'API token',
      description: 'A Trellis API token with the scope scim, sent as a bearer token.',
      primary: true,
    },
  ],
};

const describe = ({ subAttributes, ...attribute }: Attribute): object => ({
  multiValued: false,
  required: false,
  caseExact: false,
  mutability: 'readWrite',
  returned: 'default',
  uniqueness: 'none',
  ...attribute,
  subAttributes: subAttributes?.map(describe),
});

const resourceTypes = [userType, groupType].map(({ name, endpoint, schema, extension }) => ({
  id: name,
  name,
  endpoint,
  schema,
  schemaExtensions: extension && [{ schema: extension.name, required: false }],
}));

const schemas = [
  ...[userType, groupType].map(({ name, schema, attributes, extension }) => ({
    id: schema,
    name,
    // `externalId` is common to all resources, and so belongs to no schema.
    attributes: attributes
      .filter((item) => item !== extension && item.name !== 'externalId')
      .map(describe),
  })),
  {
    id: enterprise,
    name: 'EnterpriseUser',
    attributes: userType.extension?.subAttributes?.map(describe),
  },
];

const refusing = (methods: readonly ProtocolRoute['method'][], path: string, code: ProblemCode) =>
  methods.map((method) => scimRoute(method, path, () => Promise.reject(new Problem(code))));

function catalogue(resourceType: string, items: { id: string }[]): ProtocolRoute[] {
  const path = `/${resourceType}s`;
  const present = (base: string) =>
    items.map((item) => ({
      schemas: [`${core}:${resourceType}`],
      ...item,
      meta: { resourceType, location: `${base}${path}/${item.id}` },
    }));
  return [
    scimRoute('GET', path, async (ctx) => listAnswer(present(baseUrl(ctx)))),
    scimRoute('GET', `${path}/:id`, async (ctx, { params }) =>
      answer(found(present(baseUrl(ctx)).find(({ id }) => id === params.id))),
    ),
    ...refusing(writes, path, 'scimReadOnly'),
  ];
}

export const discoveryRoutes: ProtocolRoute[] = [
  scimRoute('GET', '/ServiceProviderConfig', async (ctx) =>
    answer({
      ...configuration,
      meta: {
        resourceType: 'ServiceProviderConfig',
        location: `${baseUrl(ctx)}/ServiceProviderConfig`,
      },
    }),
  ),
  ...refusing(writes, '/ServiceProviderConfig', 'scimReadOnly'),
  ...catalogue('ResourceType', resourceTypes),
  ...catalogue('Schema', schemas),
  ...['', '/*'].flatMap((path) => refusing(['GET', ...writes], path, 'notFound')),
];
