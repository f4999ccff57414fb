import { Anchor, Group, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listFollows } from '#contract/social.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { FollowButton } from '#web/entities/social/FollowButton.tsx';
import { PersonLink } from '#web/entities/social/parts.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import { Loaded } from '#web/ui/states.tsx';

const directions = ['followers', 'following'] as const;
type Direction = (typeof directions)[number];
const pageSize = 10;

const followsOf = (personId: number, direction: Direction, page: number) =>
  queryOf(listFollows, { personId, direction, page, pageSize });

export function Follows({ personId }: { personId: number }) {
  const { t } = useTranslation();
  const { data } = useQuery(followsOf(personId, 'followers', 1));
  const [open, setOpen] = useState<Direction>();
  return (
    <Group gap="md" mt={4} mih={24}>
      {data &&
        directions.map((direction) => (
          <Anchor key={direction} component="button" size="sm" onClick={() => setOpen(direction)}>
            {t(`profilePage.${direction}Count`, { count: data[`${direction}Count`] })}
          </Anchor>
        ))}
      {open && (
        <Dialog title={t(`profilePage.${open}`)} onClose={() => setOpen(undefined)}>
          <People personId={personId} direction={open} />
        </Dialog>
      )}
    </Group>
  );
}

function People({ personId, direction }: { personId: number; direction: Direction }) {
  const { t } = useTranslation();
  const [page, setPage] = useState(1);
  const query = useQuery({
    ...followsOf(personId, direction, page),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {({ items, total }) => (
        <Stack gap="sm">
          {total === 0 && <Text c="dimmed">{t('profilePage.nobody')}</Text>}
          {items.map((person) => (
            <Group key={person.id} justify="space-between" wrap="nowrap">
              <PersonLine name={person.name} detail={person.jobTitle}>
                <PersonLink person={person} />
              </PersonLine>
              <FollowButton personId={person.id} name={person.name} size="xs" />
            </Group>
          ))}
          <Pager ms="auto" total={Math.ceil(total / pageSize)} value={page} onChange={setPage} />
        </Stack>
      )}
    </Loaded>
  );
}
