import { Badge, Box, Card, Group, SimpleGrid, Text, ThemeIcon } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import type * as contract from '#contract/profile-pages.ts';
import { JobFacts } from '#web/entities/credential/JobFacts.tsx';
import { CoverPicture } from '#web/entities/media/CoverPicture.tsx';
import { NamedLevel } from '#web/entities/skill/levels.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { joinFacts } from '#web/lib/facts.ts';
import { formatDay } from '#web/lib/format.ts';

type Skills = OutputOf<typeof contract.listProfileSkills>['items'];
type Jobs = OutputOf<typeof contract.listProfileExperiences>['items'];
type Awards = OutputOf<typeof contract.listProfileBadges>['items'];
type Memberships = OutputOf<typeof contract.listProfileGroups>['items'];

export function SkillTiles({ skills }: { skills: Skills }) {
  const { t } = useTranslation();

  return (
    <>
      <SimpleGrid minColWidth={230} autoFlow="auto-fill" spacing="sm">
        {skills.map((skill) => (
          <Card key={skill.id} padding="md">
            <div>
              <SkillLink skill={skill} />
            </div>
            <Group gap="xs">
              <NamedLevel level={skill.level} />
              {skill.isVerified && <Badge color="green">{t('passport.states.verified')}</Badge>}
            </Group>
          </Card>
        ))}
      </SimpleGrid>
      <TaxonomyCredit sources={skills.map(({ source }) => source)} />
    </>
  );
}

interface RowProps {
  picture: ReactNode;
  title: ReactNode;
  detail: ReactNode;
  children?: ReactNode;
}

const RoundIcon = ({ icon: Picture }: { icon: Icon }) => (
  <ThemeIcon variant="light" size={40} radius="xl">
    <Picture size={22} stroke={1.6} aria-hidden />
  </ThemeIcon>
);

function Row({ picture, title, detail, children }: RowProps) {
  return (
    <Group component="article" pos="relative" px="md" py="sm" wrap="nowrap" align="flex-start">
      {picture}
      <Box miw={0} style={{ overflowWrap: 'anywhere' }}>
        <Text fw={650} dir="auto">
          {title}
        </Text>
        <Text size="sm" c="dimmed" lineClamp={2} dir="auto">
          {detail}
        </Text>
        {children}
      </Box>
    </Group>
  );
}

const Rows = ({ children }: { children: ReactNode }) => (
  <Card padding={0} className="divided">
    {children}
  </Card>
);

export function JobRows({ jobs, icon }: { jobs: Jobs; icon: Icon }) {
  return (
    <Rows>
      {jobs.map((job) => (
        <Row
          key={job.id}
          picture={<RoundIcon icon={icon} />}
          title={job.title}
          detail={<JobFacts job={job} />}
        >
          <Text size="sm" dir="auto" style={{ whiteSpace: 'pre-line' }}>
            {job.description}
          </Text>
        </Row>
      ))}
    </Rows>
  );
}

export function AwardRows({ awards, icon }: { awards: Awards; icon: Icon }) {
  const { t } = useTranslation();
  return (
    <Rows>
      {awards.map(({ key, title, issuer, issuedOn, expiresOn }) => {
        const facts = [
          issuer,
          t('passport.issued', { date: formatDay(issuedOn) }),
          expiresOn && t('passport.validUntil', { date: formatDay(expiresOn) }),
        ];
        return (
          <Row
            key={key}
            picture={<RoundIcon icon={icon} />}
            title={title}
            detail={joinFacts(facts)}
          />
        );
      })}
    </Rows>
  );
}

interface MembershipProps {
  items: Memberships;
  icon: Icon;
  pathOf: (item: Memberships[number]) => string;
}

export function MembershipRows({ items, icon, pathOf }: MembershipProps) {
  return (
    <Rows>
      {items.map((item) => (
        <Row
          key={item.id}
          picture={<CoverPicture picture={item.cover} seed={item.id} icon={icon} size="small" />}
          detail={item.description}
          title={
            <Link to={pathOf(item)} className="stretched">
              {item.name}
            </Link>
          }
        />
      ))}
    </Rows>
  );
}
