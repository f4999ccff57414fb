/** As RFC 7643 describes one. What is left out has that document's default. */
export interface Attribute {
  name: string;
  type: 'string' | 'boolean' | 'complex';
  multiValued?: true;
  required?: true;
  caseExact?: true;
  uniqueness?: 'server';
  subAttributes?: Attribute[];
}

export interface ResourceType {
  name: 'User' | 'Group';
  endpoint: `/${string}`;
  schema: string;
  /** An extension is among them, as a complex attribute that is named by its URN. */
  attributes: Attribute[];
  extension?: Attribute;
}

export const enterprise = 'urn:ietf:params:scim:schemas:extension:enterprise:2.0:User';

const texts = (...names: string[]) => names.map((name): Attribute => ({ name, type: 'string' }));
const complex = (name: string, subAttributes: Attribute[]): Attribute => ({
  name,
  type: 'complex',
  subAttributes,
});
const list = (name: string, parts = texts('value', 'display')): Attribute => ({
  ...complex(name, [...parts, ...texts('type'), { name: 'primary', type: 'boolean' }]),
  multiValued: true,
});
const uniqueName = (name: string): Attribute => ({
  name,
  type: 'string',
  required: true,
  uniqueness: 'server',
});
const externalId: Attribute = { name: 'externalId', type: 'string', caseExact: true };

const extension = complex(enterprise, [
  ...texts('employeeNumber', 'costCenter', 'organization', 'division', 'department'),
  complex('manager', texts('value', 'displayName')),
]);

export const userType: ResourceType = {
  name: 'User',
  endpoint: '/Users',
  schema: 'urn:ietf:params:scim:schemas:core:2.0:User',
  extension,
  attributes: [
    externalId,
    uniqueName('userName'),
    complex(
      'name',
      texts(
        'formatted',
        'familyName',
        'givenName',
        'middleName',
        'honorificPrefix',
        'honorificSuffix',
      ),
    ),
    ...texts('displayName', 'nickName', 'profileUrl', 'title', 'userType'),
    ...texts('preferredLanguage', 'locale', 'timezone'),
    { name: 'active', type: 'boolean' },
    ...['emails', 'phoneNumbers', 'ims', 'photos', 'entitlements', 'roles'].map((name) =>
      list(name),
    ),
    list(
      'addresses',
      texts('formatted', 'streetAddress', 'locality', 'region', 'postalCode', 'country'),
    ),
    extension,
  ],
};

export const groupType: ResourceType = {
  name: 'Group',
  endpoint: '/Groups',
  schema: 'urn:ietf:params:scim:schemas:core:2.0:Group',
  attributes: [
    externalId,
    uniqueName('displayName'),
    { ...complex('members', texts('value', 'display')), multiValued: true },
  ],
};

export const findAttribute = (among: Attribute[] | undefined, name: string) =>
  among?.find((attribute) => attribute.name.toLowerCase() === name.toLowerCase());

/** The steps of a path such as `name.givenName`, in lower case. An extension's URN is one step, and may be left out. */
export function stepsOf(type: ResourceType, path: string): string[] {
  const core = `${type.schema.toLowerCase()}:`;
  const urn = type.extension?.name.toLowerCase();
  const text = path.trim().toLowerCase();
  if (urn && text === urn) return [urn];
  if (urn && text.startsWith(`${urn}:`)) return [urn, ...text.slice(urn.length + 1).split('.')];

  const steps = (text.startsWith(core) ? text.slice(core.length) : text).split('.');
  return urn && findAttribute(type.extension?.subAttributes, steps[0] ?? '')
    ? [urn, ...steps]
    : steps;
}

/** The prefix keeps an id from being taken for an employee number, which providers also send to name a manager. */
export const scimId = (type: ResourceType, id: number) => `${type.name.toLowerCase()}-${id}`;

export function ownId(type: ResourceType, text: string | undefined): number | undefined {
  const [, name, digits] = /^(\w+)-([1-9]\d{0,14})$/.exec(text ?? '') ?? [];
  return name === type.name.toLowerCase() ? Number(digits) : undefined;
}
