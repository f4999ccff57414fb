import { Box, Card, Flex, Stack } from '@mantine/core';
import type { Opportunity } from '#contract/opportunities.ts';
import { ApplyPanel } from '#web/entities/application/ApplyPanel.tsx';
import { PictureCredit, PictureView } from '#web/entities/media/PictureView.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import { OpportunityFacts } from './OpportunityFacts.tsx';

const pictureStyle = {
  width: '100%',
  aspectRatio: '21 / 9',
  objectFit: 'cover',
  borderRadius: 8,
} as const;

/** What a vacancy or a project is, beside what the reader can do about it. */
export function OpportunityOverview({ opportunity }: { opportunity: Opportunity }) {
  const { thumbnail, description } = opportunity;
  return (
    <Flex direction={{ base: 'column', md: 'row' }} align={{ md: 'flex-start' }} gap="md">
      <Card flex={{ md: 1 }} miw={0}>
        <Stack gap="lg">
          {thumbnail && (
            <div>
              <PictureView picture={thumbnail} width={760} style={pictureStyle} />
              <PictureCredit picture={thumbnail} />
            </div>
          )}
          {description && <WrittenText>{description}</WrittenText>}
          <OpportunityFacts opportunity={opportunity} />
        </Stack>
      </Card>
      <Box w={{ md: 340 }}>
        <ApplyPanel opportunity={opportunity} />
      </Box>
    </Flex>
  );
}
