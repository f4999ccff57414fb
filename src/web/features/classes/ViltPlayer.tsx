import { Stack } from '@mantine/core';
import type { PlayerProps } from '#web/entities/card/kinds.ts';
import { RichText } from '#web/entities/card/RichText.tsx';
import { UpcomingClasses } from './UpcomingClasses.tsx';

export default function ViltPlayer({ card }: PlayerProps) {
  return (
    <Stack gap="lg">
      <RichText html={card.body} language={card.language} />
      <UpcomingClasses cardId={card.id} />
    </Stack>
  );
}
