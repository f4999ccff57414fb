import { Anchor, Box, Card, Group, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { ProfileView } from '#contract/profiles.ts';
import { listActivity, type ActivityItem } from '#contract/social.ts';
import { paths } from '#rules/paths.ts';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Pager } from '#web/ui/Pager.tsx';
import { Loaded, NothingYet } from '#web/ui/states.tsx';
import { Ago, PersonLink } from './parts.tsx';

interface Props {
  /** Without it, the people whom the reader follows. */
  personId?: number;
  view?: ProfileView;
  pageSize?: number;
}

/** It is nothing for a reader who may not use `listActivity`. */
export function ActivityStream(props: Props) {
  return useCanUse()(listActivity) && <Stream key={props.personId} {...props} />;
}

function Stream({ personId, view, pageSize = 10 }: Props) {
  const { t } = useTranslation();
  const [page, setPage] = useState(1);
  const query = useQuery({
    ...queryOf(listActivity, { personId, view, page, pageSize }),
    placeholderData: keepPreviousData,
  });

  return (
    <Loaded query={query}>
      {({ items, total }) =>
        total === 0 ? (
          <NothingYet text={t(personId ? 'activity.empty' : 'activity.emptyFollowed')} />
        ) : (
          <Stack gap="sm" aria-busy={query.isPlaceholderData}>
            <Card padding={0} className="divided">
              {items.map((item) => (
                <Item
                  key={[item.action, item.user.id, item.streamableId, item.createdAt].join()}
                  item={item}
                />
              ))}
            </Card>
            <Pager
              ms="auto"
              withPages={false}
              total={Math.ceil(total / pageSize)}
              value={page}
              onChange={setPage}
            />
          </Stack>
        )
      }
    </Loaded>
  );
}

function Item({ item }: { item: ActivityItem }) {
  const { action, user, linkable, textSnippet, streamableId, createdAt } = item;
  const { t } = useTranslation();
  const isComment = action === 'commented';

  return (
    <Group px="md" py="sm" gap="sm" wrap="nowrap" align="flex-start">
      <PersonAvatar name={user.name} pictureUrl={user.pictureUrl} />
      <Box flex={1} miw={0} style={{ overflowWrap: 'anywhere' }}>
        <Group justify="space-between" align="baseline" gap="xs" style={{ rowGap: 0 }}>
          <Text size="sm">
            <PersonLink person={user} />
          </Text>
          <Ago at={createdAt} />
        </Group>
        <Anchor
          component={Link}
          to={isComment ? paths.comment(linkable, streamableId) : paths.card(linkable)}
          title={linkable.title}
          size="sm"
        >
          {t(`activity.actions.${action}`, { title: isComment ? linkable.title : textSnippet })}
        </Anchor>
        {isComment && (
          <Text size="sm" c="dimmed">
            <q dir="auto">{textSnippet}</q>
          </Text>
        )}
      </Box>
    </Group>
  );
}
