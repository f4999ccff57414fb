import { Anchor, Button, SimpleGrid, Text, ThemeIcon } from '@mantine/core';
import { IconChartBar, IconEyeOff, IconPlus, IconTable } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { reportTemplateNames, reportTemplates } from '#contract/reports-templates.ts';
import { getReportCatalogue, listReports } from '#contract/reports.ts';
import { paths } from '#rules/paths.ts';
import type { ReportDataset } from '#rules/reports.ts';
import { useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { ChoiceCard } from '#web/ui/ChoiceCard.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';

function SavedReports() {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const whose = (['', 'own', 'shared'] as const).map(
    (value) => [value, t(`reports.whose.${value || 'all'}`)] as const,
  );
  return (
    <List
      list={useList(listReports, {})}
      search={t('reports.search')}
      choices={[{ name: 'whose', label: t('list.show'), options: whose }]}
      empty={{ icon: IconTable, title: t('reports.empty'), text: t('reports.emptyText') }}
    >
      {(rows) => (
        <DataTable
          rows={rows}
          columns={[
            {
              label: t('reports.name'),
              cell: ({ id, name, description }) => (
                <>
                  <Anchor component={Link} to={paths.report(id)} size="sm" fw={600} dir="auto">
                    {name}
                  </Anchor>
                  <Text size="xs" c="dimmed" lineClamp={2} dir="auto">
                    {description}
                  </Text>
                </>
              ),
            },
            { label: t('reports.about'), cell: ({ dataset }) => t(`reports.datasets.${dataset}`) },
            {
              label: t('reports.owner'),
              cell: ({ isOwn, isShared, owner }) =>
                isOwn ? t(`reports.${isShared ? 'youShared' : 'you'}`) : owner.name,
            },
            {
              label: t('reports.nextMailColumn'),
              cell: ({ nextRunAt }) => nextRunAt && dateTime(nextRunAt),
            },
          ]}
        />
      )}
    </List>
  );
}

function Templates({ datasets }: { datasets: ReportDataset[] }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const names = reportTemplateNames.filter((name) =>
    datasets.includes(reportTemplates[name].dataset),
  );
  return (
    <Section title={t('reports.templatesTitle')} description={t('reports.templatesText')}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        {names.map((name) => {
          const Picture = reportTemplates[name].measures.length > 0 ? IconChartBar : IconTable;
          return (
            <ChoiceCard
              key={name}
              picture={
                <ThemeIcon variant="light" size={36} radius="md">
                  <Picture size={20} stroke={1.6} aria-hidden />
                </ThemeIcon>
              }
              title={t(`reports.templates.${name}.name`)}
              text={t(`reports.templates.${name}.text`)}
              onClick={() => void navigate(`${paths.newReport}?template=${name}`)}
            />
          );
        })}
      </SimpleGrid>
    </Section>
  );
}

export default function ReportsPage() {
  const { t } = useTranslation();
  const catalogue = useQuery(queryOf(getReportCatalogue, {}));
  const datasets = catalogue.data?.datasets.map(({ key }) => key) ?? [];
  return (
    <Page
      title={t('reports.title')}
      description={t('reports.text')}
      actions={
        datasets.length > 0 && (
          <Button
            component={Link}
            to={paths.newReport}
            leftSection={<IconPlus size={16} aria-hidden />}
          >
            {t('reports.new')}
          </Button>
        )
      }
    >
      <Loaded query={catalogue}>
        {() =>
          datasets.length === 0 ? (
            <Empty icon={IconEyeOff} title={t('reports.closed')} text={t('reports.closedText')} />
          ) : (
            <>
              <SavedReports />
              <Templates datasets={datasets} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
