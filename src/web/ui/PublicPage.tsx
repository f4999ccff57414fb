import { Card, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSession } from '#web/lib/session.ts';
import { Logo } from './Logo.tsx';
import { useTitle } from './Page.tsx';

interface Props {
  title: string;
  description?: string;
  children?: ReactNode;
  /** A second panel below the first. */
  after?: ReactNode;
}

/** The frame of the pages that come before signing in. */
export function PublicPage({ title, description, children, after }: Props) {
  useTitle(title);
  const { organisation } = useSession();
  return (
    <Stack component="main" maw={480} mx="auto" px="md" py={{ base: 'xl', sm: 56 }} gap="lg">
      <Group justify="center" gap="sm">
        <Logo size={36} />
        <Text fw={700} size="xl">
          {organisation?.name ?? 'Trellis'}
        </Text>
      </Group>
      <Card padding="xl">
        <Stack gap="lg">
          <div>
            <Title fz="1.375rem">{title}</Title>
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
    </Stack>
  );
}
