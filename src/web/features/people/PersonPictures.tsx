import { Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { getColleague } from '#contract/profile-pages.ts';
import { removePersonPicture } from '#contract/profiles.ts';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { call } from '#web/lib/api.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Section } from '#web/ui/Page.tsx';
import type { Person } from './person.ts';

/** For taking down what should not be on a profile. A leaver has none. */
export function PersonPictures({ person: { id, name, status } }: { person: Person }) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const { data: profile, refetch } = useQuery({
    queryKey: ['pictures', id, status],
    queryFn: () => call(getColleague, { handle: `~${id}` }),
    // Not fetched again after every write, since one of them may be this person's leaving.
    staleTime: 'static',
    enabled: status !== 'left' && canUse(getColleague) && canUse(removePersonPicture),
  });
  const [asked, setAsked] = useState<'picture' | 'cover'>();
  const remove = useAction(removePersonPicture, () => {
    void refetch();
    setAsked(undefined);
    confirmDone(t('common.saved'));
  });
  const labels = { picture: t('profilePage.removePicture'), cover: t('people.removeCover') };
  const { pictureUrl, cover } = profile ?? {};
  if (!pictureUrl && !cover) return null;

  const button = (kind: keyof typeof labels) => (
    <Button variant="default" size="xs" onClick={() => setAsked(kind)}>
      {labels[kind]}
    </Button>
  );
  return (
    <Section title={t('profilePage.pictures')}>
      <Group gap="xs">
        {pictureUrl && <PersonAvatar name={name} pictureUrl={pictureUrl} size={44} />}
        {pictureUrl && button('picture')}
        {cover && button('cover')}
      </Group>
      {asked && (
        <ConfirmDialog
          title={labels[asked]}
          text={t('people.removePictureText', { name })}
          confirmLabel={labels[asked]}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id, kind: asked })}
          onClose={() => setAsked(undefined)}
        />
      )}
    </Section>
  );
}
