import { Badge, Button, Group, Progress, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#contract/content.ts';
import { acknowledgePoll, getPoll, voteInPoll, type Poll } from '#contract/polls.ts';
import { zoneName } from '#rules/time-zones.ts';
import type { PlayerProps } from '#web/entities/card/kinds.ts';
import { RichText } from '#web/entities/card/RichText.tsx';
import { Choices } from '#web/entities/question/Choices.tsx';
import { formatDay } from '#web/lib/format.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { Loaded } from '#web/ui/states.tsx';

export default function PollPlayer({ card }: PlayerProps) {
  const query = useQuery(queryOf(getPoll, { id: card.id }));
  return <Loaded query={query}>{(poll) => <PollView card={card} poll={poll} />}</Loaded>;
}

function PollView({ card, poll }: { card: Card; poll: Poll }) {
  const { t } = useTranslation();
  const questionId = useId();
  const question = useRef<HTMLParagraphElement>(null);
  const { options, voters, closesOn, timeZone, actions } = poll;
  const texts = options.map(({ text }) => text);
  const mine = options.flatMap(({ text, isMine }) => (isMine ? [text] : []));
  const mayVote = actions.includes('vote');

  /** By wording, as the options can change while the page is open. */
  const [picked, setPicked] = useState<string[]>();
  const chosen = (picked ?? []).filter((text) => texts.includes(text));
  const isBallot = mayVote
    ? picked !== undefined || mine.length === 0
    : voters === null || !card.publishedAt;
  function turnTo(next: string[] | undefined) {
    setPicked(next);
    // The button that was pressed goes with the turn. A first vote opens a dialog, which keeps the focus.
    if (mine.length > 0) question.current?.focus();
  }
  const vote = useAction(voteInPoll, () => turnTo(undefined));
  const acknowledge = useAction(acknowledgePoll);

  return (
    <Stack>
      <RichText html={card.body} />
      <div>
        <Text
          ref={question}
          id={questionId}
          tabIndex={-1}
          size="lg"
          fw={600}
          dir="auto"
          style={{ outline: 'none' }}
        >
          {poll.question}
        </Text>
        <Text size="sm" c="dimmed">
          {isBallot
            ? t(poll.allowsSeveral ? 'poll.chooseSeveral' : 'poll.chooseOne')
            : t('poll.voters', { count: voters ?? 0 })}
        </Text>
      </div>
      {isBallot ? (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            vote.mutate({ id: card.id, choices: chosen });
          }}
        >
          <Choices
            labelledBy={questionId}
            options={texts}
            allowsSeveral={poll.allowsSeveral}
            isDisabled={!mayVote}
            chosen={chosen.map((text) => texts.indexOf(text))}
            onChange={(places) => setPicked(texts.filter((_, place) => places.includes(place)))}
          />
          {mayVote && (
            <Group mt="md" gap="sm">
              <Button type="submit" disabled={chosen.length === 0} loading={vote.isPending}>
                {t('poll.vote')}
              </Button>
              {mine.length > 0 && (
                <Button variant="default" onClick={() => turnTo(undefined)}>
                  {t('common.cancel')}
                </Button>
              )}
            </Group>
          )}
        </form>
      ) : (
        <Totals poll={poll} />
      )}
      {isBallot && mine.length === 0 && Boolean(voters) && (
        <>
          <Text size="sm" fw={600}>
            {t('poll.voters', { count: voters ?? 0 })}
          </Text>
          <Totals poll={poll} />
        </>
      )}
      {!isBallot && actions.length > 0 && (
        <Group>
          {mayVote ? (
            <Button
              variant="default"
              onClick={() => turnTo(poll.allowsSeveral ? mine : mine.slice(0, 1))}
            >
              {t('poll.change')}
            </Button>
          ) : (
            <Button
              loading={acknowledge.isPending}
              onClick={() => acknowledge.mutate({ id: card.id })}
            >
              {t(card.hasGates ? 'gates.finished' : 'learning.complete')}
            </Button>
          )}
        </Group>
      )}
      <div>
        {closesOn && (
          <Text size="sm" c="dimmed">
            {t(poll.isClosed ? 'poll.closed' : 'poll.closes', {
              day: formatDay(closesOn),
              timeZone: zoneName(timeZone),
            })}
          </Text>
        )}
        <Text size="sm" c="dimmed">
          {t('poll.anonymous')}
        </Text>
      </div>
    </Stack>
  );
}

function Totals({ poll: { options, voters } }: { poll: Poll }) {
  const { t } = useTranslation();
  return (
    <Stack component="ul" m={0} p={0} style={{ listStyle: 'none' }}>
      {options.map(({ text, votes, isMine }) => {
        const count = votes ?? 0;
        const percent = Math.round((count * 100) / (voters || 1));
        return (
          <li key={text}>
            <Group gap="xs" mb={4} align="flex-end" wrap="nowrap">
              <Group gap={6} flex={1} miw={0}>
                <Text fw={isMine ? 600 : undefined} miw={0} dir="auto">
                  {text}
                </Text>
                {isMine && <Badge>{t('poll.yours')}</Badge>}
              </Group>
              <Text size="sm" c="dimmed">
                {t('poll.share', { count, percent })}
              </Text>
            </Group>
            <Progress aria-hidden value={percent} />
          </li>
        );
      })}
    </Stack>
  );
}
