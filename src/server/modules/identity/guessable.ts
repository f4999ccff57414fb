import { invalidField } from '#platform/problem.ts';

interface Owner {
  firstName: string;
  lastName: string;
  email?: string | null;
  employeeId?: string | null;
}

let common: Promise<Set<string>> | undefined;

const plain = (text: string) => text.normalize('NFKC').toLowerCase().replaceAll(/\s/g, '');

/** Refuses what anyone would try within the ten attempts: a common password, a short run repeated, or the person's own names. */
export async function refuseGuessable(
  field: string,
  password: string,
  owner: Owner,
): Promise<void> {
  common ??= import('@zxcvbn-ts/language-common').then(
    ({ dictionary }) => new Set(dictionary['passwords-common']),
  );
  const candidate = plain(password);
  const ownNames = [
    owner.firstName + owner.lastName,
    owner.email,
    owner.email?.split('@')[0],
    owner.employeeId,
  ];
  if (
    (await common).has(candidate) ||
    /^(.{0,3})\1*$/u.test(candidate) ||
    ownNames.some((name) => plain(name ?? '') === candidate)
  )
    throw invalidField(field, 'guessable');
}
