import { Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getOwnAssessment } from '#contract/skill-assessments.ts';
import { paths } from '#rules/paths.ts';
import { NamedLevel } from '#web/entities/skill/levels.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { AskButton } from './AskDialog.tsx';
import { AssessmentPage } from './AssessmentPage.tsx';

export default function PeersPage() {
  const { t } = useTranslation();
  const query = useQuery({
    ...queryOf(getOwnAssessment, {}),
    select: ({ skills }) => skills.filter(({ peerLevel }) => peerLevel !== null),
  });
  const levelOr = (level: number | null, otherwise: string) =>
    level ? (
      <NamedLevel level={level} />
    ) : (
      <Text size="sm" c="dimmed">
        {otherwise}
      </Text>
    );

  return (
    <AssessmentPage tab="peers" actions={<AskButton />}>
      <Section
        title={t('rating.peers.title')}
        description={t('rating.peers.text')}
        more={{ to: paths.sentRequests, label: t('rating.peers.whoAnswered') }}
      >
        <Loaded query={query}>
          {(skills) =>
            skills.length === 0 ? (
              <Empty
                icon={IconUsers}
                title={t('rating.peers.empty')}
                text={t('rating.peers.emptyText')}
              />
            ) : (
              <DataTable
                rows={skills}
                columns={[
                  { label: t('skills.skill'), cell: (skill) => <SkillLink skill={skill} /> },
                  {
                    label: t('rating.peers.average'),
                    cell: (skill) => <NamedLevel level={skill.peerLevel ?? 0} />,
                  },
                  {
                    label: t('rating.peers.count'),
                    cell: ({ peerCount }) => formatNumber(peerCount ?? 0),
                  },
                  {
                    label: t('rating.ownRating'),
                    cell: ({ selfLevel }) => levelOr(selfLevel, t('rating.notRated')),
                  },
                  {
                    label: t('rating.wantedLevel'),
                    cell: ({ requiredLevel }) => levelOr(requiredLevel, t('rating.noneWanted')),
                  },
                ]}
              />
            )
          }
        </Loaded>
      </Section>
    </AssessmentPage>
  );
}
