import { SimpleGrid } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getMentorshipOverview } from '#contract/mentors.ts';
import { listSettings } from '#contract/org.ts';
import { mentorLists } from '#rules/mentorship.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Figures } from '#web/ui/Figures.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded, NothingYet } from '#web/ui/states.tsx';
import { FieldsForm } from './FieldsForm.tsx';
import { OptionList } from './OptionList.tsx';

const totals = ['mentors', 'freePlaces', 'active', 'ended'] as const;

export default function AdminPage() {
  const { t } = useTranslation();
  const maySetFields = useCanUse()(listSettings);
  const query = useQuery(queryOf(getMentorshipOverview, {}));
  return (
    <Page title={t('nav.mentorship')} description={t('mentorAdmin.text')}>
      <Loaded query={query}>
        {(overview) => (
          <>
            <Figures
              figures={totals.map((name) => ({
                label: t(`mentorAdmin.totals.${name}`),
                value: overview[name],
              }))}
            />
            <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl">
              {mentorLists.map((list) => (
                <OptionList key={list} list={list} options={overview.lists[list]} />
              ))}
            </SimpleGrid>
            <Section
              title={t('settings.mentorship_fields_config.label')}
              description={t('settings.mentorship_fields_config.text')}
            >
              {maySetFields ? <FieldsForm /> : <NothingYet text={t('mentorAdmin.fieldsClosed')} />}
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
