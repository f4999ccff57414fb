import { enterprise } from '../scim/schema.ts';
import {
  asComplex,
  asList,
  asText,
  scimLimits,
  type Resource,
  type Value,
} from '../scim/values.ts';
import type { Snapshot } from '../tables.ts';

/** What SCIM shows of a person. */
export interface Person {
  firstName: string;
  lastName: string;
  name: string;
  email: string | null;
  employeeId: string | null;
  jobTitle: string | null;
  department: string | null;
  location: string | null;
  city: string | null;
  state: string | null;
  country: string | null;
  /** The manager's SCIM id. */
  manager: string | null;
  timeZone: string | null;
  language: string | null;
}

/** One thing about a person, on both sides. */
interface Mapping {
  /** What a resource says, tidied. */
  read(user: Resource): string | undefined;
  /** What Trellis has. */
  own(person: Person): string | null;
  /** The resource, changed to say what Trellis has. */
  show(user: Resource, person: Person): Resource;
}

export const tidy = (value: Value | undefined) =>
  asText(value)?.replaceAll(/\s+/g, ' ').trim() || undefined;

const isOfType = (type: string) => (item: Resource) => tidy(item.type)?.toLowerCase() === type;

function workEmail(user: Resource): Resource | undefined {
  const emails = asList(user.emails);
  const work = emails.filter(isOfType('work'));
  const likely = work.length > 0 ? work : emails;
  return likely.find(({ primary }) => primary) ?? likely[0];
}

function workAddress(user: Resource): Resource | undefined {
  const addresses = asList(user.addresses);
  return addresses.find(isOfType('work')) ?? addresses.find(({ type }) => !type);
}

export function placeIn(user: Resource) {
  const { locality, region, country: land, formatted } = workAddress(user) ?? {};
  const [city = null, state = null, country = null] = [locality, region, land].map(tidy);
  const name = [city, state, country].filter(Boolean).join(', ') || tidy(formatted);
  return name ? { name, city, state, country } : undefined;
}

export function nameIn(user: Resource) {
  const { givenName, familyName, formatted } = asComplex(user.name);
  const [firstName = tidy(formatted) ?? tidy(user.displayName), lastName = ''] = [
    givenName,
    familyName,
  ]
    .map(tidy)
    .filter(Boolean);
  return firstName ? { firstName, lastName } : undefined;
}

const swap = (items: Value | undefined, old: Resource | undefined, item: Resource | undefined) => [
  ...(item ? [item] : []),
  ...asList(items)
    .filter((other) => other !== old)
    .slice(0, scimLimits.items - 1),
];

const extensionOf = (user: Resource) => asComplex(user[enterprise]);
const withExtension = (user: Resource, parts: Resource) => ({
  ...user,
  [enterprise]: { ...extensionOf(user), ...parts },
});

const inCore = (attribute: string, field: keyof Person): Mapping => ({
  read: (user) => tidy(user[attribute]),
  own: (person) => person[field],
  show: (user, person) => ({ ...user, [attribute]: person[field] ?? undefined }),
});

const inExtension = (attribute: string, field: keyof Person): Mapping => ({
  read: (user) => tidy(extensionOf(user)[attribute]),
  own: (person) => person[field],
  show: (user, person) => withExtension(user, { [attribute]: person[field] ?? undefined }),
});

/** The keys are stored, in `snapshot` and `provided`. */
export const mappings = {
  name: {
    read: (user) => nameIn(user) && JSON.stringify(nameIn(user)),
    own: ({ firstName, lastName }) => JSON.stringify({ firstName, lastName }),
    show: (user, { firstName, lastName, name }) => ({
      ...user,
      name: {
        ...asComplex(user.name),
        givenName: firstName,
        familyName: lastName,
        formatted: name,
      },
      displayName: name,
    }),
  },
  email: {
    read: (user) => tidy(workEmail(user)?.value)?.toLowerCase(),
    own: ({ email }) => email,
    show(user, { email }) {
      const old = workEmail(user);
      const item = email
        ? { ...(old ?? { type: 'work', primary: true }), value: email }
        : undefined;
      return { ...user, emails: swap(user.emails, old, item) };
    },
  },
  location: {
    read: (user) => placeIn(user)?.name,
    own: ({ location }) => location,
    show(user, { location, city, state, country }) {
      const parts = { locality: city ?? '', region: state ?? '', country: country ?? '' };
      const item = location ? { type: 'work', formatted: location, ...parts } : undefined;
      return { ...user, addresses: swap(user.addresses, workAddress(user), item) };
    },
  },
  manager: {
    read: (user) => tidy(asComplex(extensionOf(user).manager).value),
    own: ({ manager }) => manager,
    show: (user, { manager }) => withExtension(user, { manager: { value: manager ?? undefined } }),
  },
  language: {
    ...inCore('preferredLanguage', 'language'),
    read: (user) => tidy(user.preferredLanguage) ?? tidy(user.locale),
  },
  title: inCore('title', 'jobTitle'),
  timezone: inCore('timezone', 'timeZone'),
  employeeNumber: inExtension('employeeNumber', 'employeeId'),
  department: inExtension('department', 'department'),
} satisfies Record<string, Mapping>;

export const allMappings: [name: string, Mapping][] = Object.entries(mappings);

export const snapshotOf = (person: Person): Snapshot =>
  Object.fromEntries(allMappings.map(([name, mapping]) => [name, mapping.own(person)]));

/** What the provider sent, but for what has changed in Trellis since. */
export const reflect = (sent: Resource, snapshot: Snapshot, person: Person): Resource =>
  allMappings.reduce(
    (user, [name, mapping]) =>
      mapping.own(person) === (snapshot[name] ?? null) ? user : mapping.show(user, person),
    sent,
  );
