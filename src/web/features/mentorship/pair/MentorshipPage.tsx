import { Alert, Anchor, Button, Card, Grid, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { getMentorship, type Mentorship } from '#contract/mentorships.ts';
import { paths } from '#rules/paths.ts';
import { zoneName } from '#rules/time-zones.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { formatList, useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { StateBadge, type Option } from '../parts.tsx';
import { Feedback, FeedbackDialog } from './Feedback.tsx';
import { Goals } from './Goals.tsx';
import { Meetings } from './Meetings.tsx';
import { Notes } from './Notes.tsx';
import { ReplyDialog } from './ReplyDialog.tsx';
import { Said } from './Said.tsx';

/** In the order of their buttons. */
const pageActions = ['decline', 'withdraw', 'end', 'accept', 'giveFeedback'] as const;

export default function MentorshipPage() {
  const query = useQuery(queryOf(getMentorship, { id: Number(useParams().id) }));
  return (
    <Loaded query={query} isPage>
      {(pair) => <Details key={pair.id} pair={pair} />}
    </Loaded>
  );
}

function Details({ pair }: { pair: Mentorship }) {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<(typeof pageActions)[number]>();
  const onClose = () => setDialog(undefined);
  const { name } = pair.partner;
  const hasStarted = pair.startedAt !== null;

  return (
    <Page
      title={
        hasStarted
          ? t('mentorship.title', { name })
          : t(`mentorship.requestTitle.${pair.side}`, { name })
      }
      description={
        <Group gap="xs">
          <StateBadge state={pair.state} side={pair.side} />
          <Text size="sm" inherit>
            {t('mentorship.private')}
          </Text>
        </Group>
      }
      back={{ to: paths.myMentorships, label: t('mentorship.mine') }}
      actions={pageActions
        .filter((action) => pair.actions.includes(action))
        .map((action) => (
          <Button
            key={action}
            variant={action === 'accept' || action === 'giveFeedback' ? 'filled' : 'default'}
            onClick={() => setDialog(action)}
          >
            {t(`mentorship.actions.${action}`)}
          </Button>
        ))}
    >
      {pair.closedAt && !pair.closedBy && (
        <Alert color="gray">
          {pair.partner.hasLeft
            ? t('mentorship.partnerLeft', { name })
            : t('mentorship.closedItself')}
        </Alert>
      )}
      <Grid gap="xl">
        <Grid.Col span={{ base: 12, md: 8 }}>
          <Stack gap="xl">
            {pair.state === 'ended' && <Feedback pair={pair} />}
            {hasStarted && (
              <>
                <Goals pair={pair} />
                <Meetings pair={pair} />
                <Notes pair={pair} />
              </>
            )}
            <Request pair={pair} />
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 4 }}>
          <About pair={pair} />
        </Grid.Col>
      </Grid>
      {dialog === 'end' || dialog === 'giveFeedback' ? (
        <FeedbackDialog pair={pair} action={dialog} onClose={onClose} />
      ) : (
        dialog && <ReplyDialog pair={pair} action={dialog} onClose={onClose} />
      )}
    </Page>
  );
}

function Request({ pair }: { pair: Mentorship }) {
  const { t } = useTranslation();
  return (
    <Section title={t('mentorship.request')}>
      <Card padding={0} className="divided">
        <Said pair={pair} by="mentee" at={pair.requestedAt} text={pair.message} />
        {pair.reply && (
          <Said
            pair={pair}
            by={pair.state === 'withdrawn' ? 'mentee' : 'mentor'}
            at={pair.startedAt ?? pair.closedAt}
            text={pair.reply}
          />
        )}
      </Card>
    </Section>
  );
}

const namesOf = (items: Option[]) => formatList(items.map(({ name }) => name));

function About({ pair }: { pair: Mentorship }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const { partner, side, mentorSlug } = pair;
  return (
    <Card>
      <Stack>
        <PersonLine name={partner.name} detail={partner.jobTitle}>
          {side === 'mentee' && mentorSlug ? (
            <Anchor component={Link} to={paths.mentor({ slug: mentorSlug })} inherit>
              {partner.name}
            </Anchor>
          ) : undefined}
        </PersonLine>
        <Facts
          facts={[
            [t('mentorship.side'), t(`mentorship.sides.${side}`)],
            [t('mentorship.partnerZone'), zoneName(pair.partnerZone)],
            [t('mentorship.answerBy'), pair.answerBy && date(pair.answerBy)],
            [t('mentorship.started'), pair.startedAt && date(pair.startedAt)],
            [t('mentorship.closed'), pair.closedAt && date(pair.closedAt)],
            [t('mentorship.program'), pair.program?.name],
            [t('mentorship.duration'), pair.duration?.name],
            [t('mentorship.type'), pair.type?.name],
            [t('mentor.fields.skills'), namesOf(pair.skills)],
            [t('mentor.fields.topics'), namesOf(pair.topics)],
          ]}
        />
      </Stack>
    </Card>
  );
}
