import { Card, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSession } from '#web/lib/session.ts';
import { Logo } from './Logo.tsx';
import { useHeadingFocus, useTitle } from './Page.tsx';
import { VisitorLanguage } from './VisitorLanguage.tsx';

interface Props {
  title: string;
  description?: string;
  isWide?: boolean;
  children?: ReactNode;
  /** Above the panel. */
  before?: ReactNode;
  /** Below it. */
  after?: ReactNode;
}

/** The frame of the pages that come before the shell. */
export function PublicPage({ title, description, isWide, children, before, after }: Props) {
  const { t } = useTranslation();
  const branding = useSession().organisation?.branding;
  const heading = useHeadingFocus();
  useTitle(title);
  return (
    <Stack
      component="main"
      maw={isWide ? 680 : 480}
      mx="auto"
      px="md"
      py={{ base: 'xl', sm: 56 }}
      gap="lg"
    >
      <Group justify="center">
        <Logo size={36} />
      </Group>
      {before}
      <Card p={{ base: 'lg', sm: 'xl' }}>
        <Stack gap="lg">
          <div>
            <Title ref={heading} tabIndex={-1} fz="1.375rem">
              {title}
            </Title>
            {description && (
              <Text c="dimmed" size="sm" mt={4}>
                {description}
              </Text>
            )}
          </div>
          {children}
        </Stack>
      </Card>
      {after}
      <VisitorLanguage />
      {branding && !branding.isWhiteLabel && (
        <Text size="xs" c="dimmed" ta="center">
          {t('shell.poweredBy')}
        </Text>
      )}
    </Stack>
  );
}
