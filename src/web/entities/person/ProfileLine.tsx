import { Anchor } from '@mantine/core';
import { Link } from 'react-router';
import type { ProfileLink } from '#contract/profiles.ts';
import { paths } from '#rules/paths.ts';
import { PersonLine } from './Person.tsx';

/** Someone's picture and job title, with a name that leads to their profile. */
export function ProfileLine({ person }: { person: ProfileLink }) {
  return (
    <PersonLine name={person.name} detail={person.jobTitle} pictureUrl={person.pictureUrl}>
      <Anchor component={Link} to={paths.profile(person)} inherit c="inherit">
        {person.name}
      </Anchor>
    </PersonLine>
  );
}
