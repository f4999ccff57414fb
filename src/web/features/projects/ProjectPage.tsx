import { Box, Button, Card, Flex, Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Project } from '#contract/projects.ts';
import { paths } from '#rules/paths.ts';
import { ApplyPanel } from '#web/entities/application/ApplyPanel.tsx';
import { OwnMatch } from '#web/entities/match/OwnMatch.tsx';
import { PictureCredit, PictureView } from '#web/entities/media/PictureView.tsx';
import { MarkButtons } from '#web/entities/opportunity/MarkButtons.tsx';
import { OpportunityFacts, PhaseBadge } from '#web/entities/opportunity/OpportunityFacts.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import { WithProject } from './parts.tsx';

const pictureStyle = {
  width: '100%',
  aspectRatio: '21 / 9',
  objectFit: 'cover',
  borderRadius: 8,
} as const;

export default function ProjectPage() {
  return <WithProject>{(project) => <Details project={project} />}</WithProject>;
}

function Details({ project }: { project: Project }) {
  const { t } = useTranslation();
  const { id, title, description, thumbnail, phase, skills, mayManage } = project;
  const isListed = phase !== 'draft';
  return (
    <Page
      title={title}
      description={phase !== 'open' && <PhaseBadge phase={phase} />}
      back={{ to: paths.projects, label: t('projects.find') }}
      actions={
        <>
          {isListed && <MarkButtons type="project" id={id} title={title} />}
          {mayManage && (
            <Button component={Link} to={paths.applicants(project)}>
              {t('projects.manage')}
            </Button>
          )}
        </>
      }
    >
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
            <OpportunityFacts opportunity={project} />
          </Stack>
        </Card>
        <Box w={{ md: 340 }}>
          <ApplyPanel opportunity={project} />
        </Box>
      </Flex>
      <Section title={t('projects.yourMatch')}>
        <OwnMatch type="project" id={id} isListed={isListed} />
      </Section>
      <TaxonomyCredit sources={skills.map(({ source }) => source)} />
    </Page>
  );
}
