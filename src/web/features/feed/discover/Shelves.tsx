import { Card, Group, SimpleGrid, Text, ThemeIcon } from '@mantine/core';
import { IconBuildingStore, type Icon } from '@tabler/icons-react';
import { t } from 'i18next';
import { Link } from 'react-router';
import { paths } from '#rules/paths.ts';

interface Shelf {
  name: string;
  count: number;
  to: string;
  icon: Icon;
}

export const providerShelves = (providers: { name: string; count: number }[]) =>
  providers.map((one) => ({
    ...one,
    to: paths.contentProvider(one.name),
    icon: IconBuildingStore,
  }));

/** Ways into the library, each with how many cards lie behind it. */
export function Shelves({ shelves }: { shelves: Shelf[] }) {
  return (
    <SimpleGrid minColWidth={220} autoFlow="auto-fill" spacing="sm">
      {shelves.map(({ name, count, to, icon: Picture }) => (
        <Card key={to} padding="sm">
          <Group gap="sm" wrap="nowrap">
            <ThemeIcon variant="light" size={40} radius="md">
              <Picture size={20} aria-hidden />
            </ThemeIcon>
            <div style={{ minWidth: 0 }}>
              <Text component={Link} to={to} size="sm" fw={650} className="stretched" dir="auto">
                {name}
              </Text>
              <Text size="xs" c="dimmed">
                {t('discover.cards', { count })}
              </Text>
            </div>
          </Group>
        </Card>
      ))}
    </SimpleGrid>
  );
}
