import { Alert, Button, Card, Group, Skeleton, Stack, Text, ThemeIcon } from '@mantine/core';
import {
  IconAlertCircle,
  IconCheck,
  IconCloudOff,
  IconEyeOff,
  type Icon,
} from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { problemOf } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { Page } from './Page.tsx';

export interface EmptyProps {
  icon: Icon;
  title: string;
  /** What belongs here. */
  text?: string;
  /** The first step. */
  action?: ReactNode;
}

export function Empty({ icon: Picture, title, text, action }: EmptyProps) {
  return (
    <Card py={40}>
      <Stack align="center" gap={6} ta="center" maw={440} mx="auto">
        <ThemeIcon variant="light" size={48} radius="xl" mb={6}>
          <Picture size={24} stroke={1.6} aria-hidden />
        </ThemeIcon>
        <Text fw={650}>{title}</Text>
        {text && (
          <Text c="dimmed" size="sm" mb={6}>
            {text}
          </Text>
        )}
        {action}
      </Stack>
    </Card>
  );
}

/** For a small list on a page of several. */
export const NothingYet = ({ text }: { text: string }) => (
  <Card padding="md">
    <Text size="sm" c="dimmed">
      {text}
    </Text>
  </Card>
);

/** For a small list whose being empty is good news. */
export function AllClear({ text }: { text: string }) {
  return (
    <Card padding="md">
      <Group gap="sm" wrap="nowrap">
        <ThemeIcon variant="light" color="green" size={34} radius="xl">
          <IconCheck size={18} aria-hidden />
        </ThemeIcon>
        <Text size="sm" c="dimmed">
          {text}
        </Text>
      </Group>
    </Card>
  );
}

export function Loading({ withHeading = false }: { withHeading?: boolean }) {
  const { t } = useTranslation();
  return (
    <Stack
      className="delayed"
      aria-busy
      aria-label={t('common.loading')}
      component="output"
      maw={1160}
      mx="auto"
      w="100%"
    >
      {withHeading && <Skeleton height={34} width="40%" mb="lg" />}
      {[0, 1, 2].map((row) => (
        <Skeleton key={row} height={72} radius="lg" />
      ))}
    </Stack>
  );
}

export function ErrorNotice({ children }: { children: ReactNode }) {
  return (
    <Alert color="red" icon={<IconAlertCircle aria-hidden />}>
      {children}
    </Alert>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** The query is what the whole page is about, so there is no heading until it answers. */
  isPage?: boolean;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or else that it is loading or why it failed. */
export function Loaded<Data>({ query, isPage = false, children }: LoadedProps<Data>) {
  const { t } = useTranslation();
  // What was loaded earlier stays through a fault, but not once it has been deleted or closed to the reader.
  const isGone = [403, 404].includes(problemOf(query.error)?.status ?? 0);
  if (query.data !== undefined && !isGone) return children(query.data);
  if (!query.isError) return <Loading withHeading={isPage} />;

  const isRefusal = (problemOf(query.error)?.status ?? 500) < 500;
  // What a page is about comes from its address, where there is no field to correct.
  const isBadAddress = isPage && problemOf(query.error)?.code === 'invalidInput';
  const retry = (
    <Button variant="default" loading={query.isFetching} onClick={() => void query.refetch()}>
      {t('common.tryAgain')}
    </Button>
  );
  const home = (
    <Button component={Link} to="/" mt="xs">
      {t('shell.goHome')}
    </Button>
  );
  const notice = (
    <Empty
      icon={isRefusal ? IconEyeOff : IconCloudOff}
      title={isBadAddress ? t('problems.notFound') : errorText(query.error)}
      action={isRefusal ? isPage && home : retry}
    />
  );
  return isPage ? (
    <Page title={t('shell.notAvailable')} isNarrow>
      {notice}
    </Page>
  ) : (
    notice
  );
}
