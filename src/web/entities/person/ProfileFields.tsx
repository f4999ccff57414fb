import { SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useSignedIn } from '#web/lib/session.ts';

/** A form's `getInputProps`. */
type Field<Name extends string> = (name: Name) => object;

export function NameFields({ field }: { field: Field<'firstName' | 'lastName'> }) {
  const { t } = useTranslation();
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      <TextInput
        label={t('people.fields.first_name')}
        autoComplete="given-name"
        dir="auto"
        {...field('firstName')}
      />
      <TextInput
        label={t('people.fields.last_name')}
        autoComplete="family-name"
        dir="auto"
        {...field('lastName')}
      />
    </SimpleGrid>
  );
}

type ProfileValues = Record<'firstName' | 'lastName' | 'handle' | 'bio', string>;

/** The starting values of `ProfileFields`, and the way from them to `updateProfile`. */
export function useOwnProfile() {
  const { user, organisation } = useSignedIn();
  return {
    values: {
      firstName: user.firstName,
      lastName: user.lastName,
      handle: user.handle ?? '',
      bio: user.bio,
    },
    toInput: ({ firstName, lastName, handle, bio }: ProfileValues) => ({
      ...(organisation.mayEditOwnName && { firstName, lastName }),
      handle: handle.trim().replace(/^@/, '') || null,
      bio,
    }),
  };
}

export function ProfileFields({ field }: { field: Field<keyof ProfileValues> }) {
  const { t } = useTranslation();
  return (
    <>
      {useSignedIn().organisation.mayEditOwnName && <NameFields field={field} />}
      <TextInput
        label={t('profile.handle')}
        description={t('profile.handleText')}
        leftSection="@"
        autoCapitalize="none"
        spellCheck={false}
        {...field('handle')}
      />
      <Textarea
        label={t('profile.bio')}
        description={t('profile.bioText')}
        autosize
        minRows={2}
        dir="auto"
        {...field('bio')}
      />
    </>
  );
}
