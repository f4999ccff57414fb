import { Card, Group, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconMessage, IconStars } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { getCard, type Card as CardData } from '#contract/content.ts';
import { urlOf, type OutputOf } from '#contract/endpoint.ts';
import { exportEvaluation, getEvaluation, listEvaluationComments } from '#contract/gates.ts';
import { paths } from '#rules/paths.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { formatDay, formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { List } from '#web/ui/List.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';

export default function EvaluationPage() {
  return (
    <Loaded query={useQuery(queryOf(getCard, { id: useParams().id ?? '' }))} isPage>
      {(card) => <Results card={card} />}
    </Loaded>
  );
}

function Results({ card }: { card: CardData }) {
  const { t } = useTranslation();
  const { id } = card;
  return (
    <Loaded query={useQuery(queryOf(getEvaluation, { id }))} isPage>
      {({ responses, ratings }) => (
        <Page
          title={t('evaluation.title')}
          description={t('evaluation.responses', { count: responses })}
          back={{ to: paths.card(card), label: card.title }}
          actions={
            responses > 0 && (
              <DownloadLinks
                downloads={[
                  { label: t('quizResults.export'), href: urlOf(exportEvaluation, { id }) },
                ]}
              />
            )
          }
        >
          {responses === 0 ? (
            <Empty icon={IconStars} title={t('evaluation.none')} text={t('evaluation.noneText')} />
          ) : (
            <>
              <SimpleGrid minColWidth={280} autoFlow="auto-fill">
                {ratings.map((rating) => (
                  <Rating key={rating.id} {...rating} />
                ))}
              </SimpleGrid>
              <Comments cardId={id} />
            </>
          )}
        </Page>
      )}
    </Loaded>
  );
}

function Rating({ text, counts, average }: OutputOf<typeof getEvaluation>['ratings'][number]) {
  const { t } = useTranslation();
  const most = Math.max(...counts, 1);
  return (
    <Card>
      <Text fw={600} dir="auto" flex={1}>
        {text}
      </Text>
      <Text fz="1.625rem" fw={650} my="xs">
        {average === null
          ? t('evaluation.unanswered')
          : t('evaluation.average', { average: formatNumber(Math.round(average * 10) / 10) })}
      </Text>
      <Stack gap={4}>
        {[...counts.entries()].toReversed().map(([index, count]) => (
          <Group key={index} gap="xs" wrap="nowrap">
            <Text size="sm" w="2ch" aria-hidden>
              {formatNumber(index + 1)}
            </Text>
            <Progress
              flex={1}
              value={(100 * count) / most}
              aria-label={t('evaluation.gave', { count, rating: index + 1 })}
            />
            <Text size="sm" c="dimmed" miw="3ch" ta="end" aria-hidden>
              {formatNumber(count)}
            </Text>
          </Group>
        ))}
      </Stack>
    </Card>
  );
}

function Comments({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const list = useList(listEvaluationComments, { id: cardId });
  return (
    <Section title={t('evaluation.comments')}>
      <List list={list} empty={{ icon: IconMessage, title: t('evaluation.noComments') }}>
        {(comments) => (
          <Card padding={0} className="divided">
            {comments.map(({ question, text, answeredOn }, index) => (
              <Stack key={index} gap={2} px="md" py="sm">
                <Text size="xs" c="dimmed" dir="auto">
                  {joinFacts([question, formatDay(answeredOn)])}
                </Text>
                <Text dir="auto" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
                  {text}
                </Text>
              </Stack>
            ))}
          </Card>
        )}
      </List>
    </Section>
  );
}
