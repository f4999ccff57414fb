import { Badge, Button, Card, Grid, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { getMentor, type Mentor } from '#contract/mentors.ts';
import { requestMentorship } from '#contract/mentorships.ts';
import { mentorLists } from '#rules/mentorship.ts';
import { paths } from '#rules/paths.ts';
import { zoneName } from '#rules/time-zones.ts';
import { MatchSummary } from '#web/entities/match/MatchTable.tsx';
import { SkillLines } from '#web/entities/match/SkillLines.tsx';
import { Availability } from '#web/entities/mentor/Availability.tsx';
import { Reasons } from '#web/entities/mentor/Reasons.tsx';
import { MarkButtons } from '#web/entities/opportunity/MarkButtons.tsx';
import { SkillAtLevel } from '#web/entities/skill/SkillAtLevel.tsx';
import { formatList, languageName } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import type { Option } from './parts.tsx';
import { RequestDialog } from './RequestDialog.tsx';
import { useAsked } from './use-asked.ts';

export default function MentorPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getMentor, { ...useAsked(), slug: useParams().slug ?? '' }));
  return (
    <Loaded query={query} isPage>
      {(mentor) => (
        <Page
          key={mentor.id}
          title={mentor.name}
          description={
            <Group gap="xs">
              {mentor.jobTitle && <bdi>{mentor.jobTitle}</bdi>}
              <Availability mentor={mentor} />
            </Group>
          }
          back={{ to: paths.mentors, label: t('mentor.all') }}
          actions={<Actions mentor={mentor} />}
        >
          <Grid gap="xl">
            <Grid.Col span={{ base: 12, md: mentor.isOwn ? 12 : 7 }}>
              <Offer mentor={mentor} />
            </Grid.Col>
            {!mentor.isOwn && (
              <Grid.Col span={{ base: 12, md: 5 }}>
                <Why mentor={mentor} />
              </Grid.Col>
            )}
          </Grid>
          {!mentor.isOwn && <SkillLines match={mentor.explanation} isWanted />}
        </Page>
      )}
    </Loaded>
  );
}

function Actions({ mentor }: { mentor: Mentor }) {
  const { t } = useTranslation();
  const mayAsk = useCanUse()(requestMentorship) && mentor.mayRequest;
  const [isAsking, setAsking] = useState(false);
  const { mentorship } = mentor;
  if (mentor.isOwn)
    return (
      <Button component={Link} to={paths.mentorProfile}>
        {t('mentor.editOwn')}
      </Button>
    );
  return (
    <>
      <MarkButtons type="mentorship" id={mentor.id} title={mentor.name} />
      {mentorship && (
        <Button component={Link} to={paths.mentorship(mentorship.id)}>
          {t(mentorship.state === 'active' ? 'mentor.openMentorship' : 'mentor.openRequest')}
        </Button>
      )}
      {mayAsk && <Button onClick={() => setAsking(true)}>{t('mentor.ask')}</Button>}
      {isAsking && <RequestDialog mentor={mentor} onClose={() => setAsking(false)} />}
    </>
  );
}

const OptionLine = ({ name, description }: Option) => (
  <div>
    {name}
    {description && (
      <Text size="xs" c="dimmed">
        {description}
      </Text>
    )}
  </div>
);

function Offer({ mentor }: { mentor: Mentor }) {
  const { t } = useTranslation();
  return (
    <Stack gap="xl">
      <Section title={t('mentor.about')}>
        <Card>
          <Stack>
            {mentor.description && <WrittenText>{mentor.description}</WrittenText>}
            <Facts
              facts={[
                ...mentorLists.map((list): [string, ReactNode] => [
                  t(`mentor.fields.${list}`),
                  mentor[list].length > 0 &&
                    mentor[list].map((option) => <OptionLine key={option.id} {...option} />),
                ]),
                [t('mentor.department'), mentor.department?.name],
                [t('mentor.location'), mentor.location?.name],
                [t('mentor.timeZone'), zoneName(mentor.timeZone)],
                [t('mentor.languages'), formatList(mentor.allLanguages.map(languageName))],
              ]}
            />
          </Stack>
        </Card>
      </Section>
      {mentor.skills.length > 0 && (
        <Section title={t('mentor.offeredSkills')}>
          <Card>
            <SimpleGrid cols={{ base: 1, xs: 2 }}>
              {mentor.skills.map((skill) => (
                <SkillAtLevel key={skill.id} skill={skill}>
                  {skill.isVerified && <Badge color="green">{t('mentor.verified')}</Badge>}
                </SkillAtLevel>
              ))}
            </SimpleGrid>
          </Card>
        </Section>
      )}
    </Stack>
  );
}

function Why({ mentor }: { mentor: Mentor }) {
  const { t } = useTranslation();
  const { explanation } = mentor;
  const body = (
    <>
      <Reasons mentor={mentor} />
      <Text size="xs" c="dimmed">
        {t(explanation.score === null ? 'mentor.noWishes' : 'mentor.whyText')}
      </Text>
    </>
  );
  return (
    <Section title={t('mentor.why')}>
      {explanation.score === null ? (
        <Card>
          <Stack>{body}</Stack>
        </Card>
      ) : (
        <MatchSummary match={explanation} isWanted>
          {body}
        </MatchSummary>
      )}
    </Section>
  );
}
