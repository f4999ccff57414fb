import { Card, Group, Text, UnstyledButton } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  picture: ReactNode;
  title: string;
  text: string;
  isDisabled?: boolean;
  onClick: () => void;
}

/** A large button that explains itself. */
export function ChoiceCard({ picture, title, text, isDisabled, onClick }: Props) {
  return (
    <Card padding="sm">
      <Group wrap="nowrap" gap="sm">
        {picture}
        <UnstyledButton
          className="stretched"
          flex={1}
          ta="start"
          disabled={isDisabled}
          onClick={onClick}
        >
          <Text component="span" display="block" size="sm" fw={650}>
            {title}
          </Text>
          <Text component="span" display="block" size="sm" c="dimmed">
            {text}
          </Text>
        </UnstyledButton>
        <IconChevronRight size={18} className="directional" aria-hidden />
      </Group>
    </Card>
  );
}
