import { Anchor, Box, Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { IconArrowLeft } from '@tabler/icons-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { useSession } from '#web/lib/session.ts';

export function useTitle(page: string) {
  const { t } = useTranslation();
  useDocumentTitle(
    t('shell.documentTitle', { page, organisation: useSession().organisation?.name ?? 'Trellis' }),
  );
}

/** The first page of a visit has the same key when Back returns to it. */
let hasMoved = false;

/** After moving here from another page, a screen reader starts from the heading, unless the address names a place. */
export function useHeadingFocus() {
  const heading = useRef<HTMLHeadingElement>(null);
  const { key, hash } = useLocation();
  const arrival = useRef({ key, hash });
  useEffect(() => {
    hasMoved ||= arrival.current.key !== 'default';
    if (hasMoved && arrival.current.hash === '') heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}

interface PageProps {
  title: string;
  /** For the browser's tab, when the heading would not do. */
  tabTitle?: string;
  description?: ReactNode;
  /** The main action comes last. */
  actions?: ReactNode;
  back?: { to: string; label: string };
  isNarrow?: boolean;
  children: ReactNode;
}

export function Page({
  title,
  tabTitle = title,
  description,
  actions,
  back,
  isNarrow,
  children,
}: PageProps) {
  useTitle(tabTitle);
  const heading = useHeadingFocus();

  return (
    <Stack gap="xl" maw={isNarrow ? 760 : 1160} mx="auto">
      <div>
        {back && (
          <Anchor
            component={Link}
            to={back.to}
            size="sm"
            display="inline-flex"
            mb="xs"
            style={{ alignItems: 'center', gap: 4, overflowWrap: 'anywhere' }}
          >
            <IconArrowLeft size={16} className="directional" aria-hidden />
            <bdi>{back.label}</bdi>
          </Anchor>
        )}
        <Group justify="space-between" align="flex-start">
          <Box flex="1 1 18rem" miw={0}>
            <Title ref={heading} tabIndex={-1} dir="auto">
              {title}
            </Title>
            {description && (
              <Text component="div" c="dimmed" mt={4} maw={720}>
                {description}
              </Text>
            )}
          </Box>
          {actions && <Group gap="sm">{actions}</Group>}
        </Group>
      </div>
      {children}
    </Stack>
  );
}

interface SectionProps {
  title: string;
  description?: string;
  more?: { to: string; label: string };
  children: ReactNode;
}

export function Section({ title, description, more, children }: SectionProps) {
  return (
    <Stack component="section" gap="sm">
      <div>
        <Group justify="space-between" align="baseline" gap="xs">
          <Title order={2}>{title}</Title>
          {more && (
            <Anchor component={Link} to={more.to} size="sm">
              {more.label}
            </Anchor>
          )}
        </Group>
        {description && (
          <Text c="dimmed" size="sm">
            {description}
          </Text>
        )}
      </div>
      {children}
    </Stack>
  );
}
