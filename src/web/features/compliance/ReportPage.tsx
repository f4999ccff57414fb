import { Button, Group, Stack } from '@mantine/core';
import { IconShieldCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate, useSearchParams } from 'react-router';
import {
  downloadComplianceCsv,
  getComplianceSummary,
  listComplianceRows,
  type CompliancePart,
  type ComplianceRow,
} from '#contract/compliance.ts';
import { priorities } from '#rules/assignments.ts';
import { groupings } from '#rules/compliance.ts';
import { paths } from '#rules/paths.ts';
import { usePriorities } from '#web/entities/assignment/PriorityBadge.tsx';
import { TeamTabs } from '#web/entities/team/TeamTabs.tsx';
import { useList } from '#web/lib/use-list.ts';
import { List, type Choice } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { DayChoice } from './DayChoice.tsx';
import { EvidencePanel } from './EvidencePanel.tsx';
import { ExportMenu } from './ExportMenu.tsx';
import { Headline } from './Headline.tsx';
import { Narrowings } from './Narrowings.tsx';
import { PartsTable } from './PartsTable.tsx';
import { PeopleTable } from './PeopleTable.tsx';
import { useAddress } from './use-address.ts';

const tabs = [...groupings, 'person'] as const;

/** A manager's report on their people and, under `/admin`, an administrator's. All its choices are in the address. */
export default function ReportPage() {
  const { t } = useTranslation();
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const address = useAddress();
  const { labelOf } = usePriorities();
  const isOfTeam = useLocation().pathname === paths.teamCompliance;
  const tab = tabs.find((name) => name === params.get('by')) ?? (isOfTeam ? 'card' : 'unit');
  const list = useList(
    tab === 'person' ? listComplianceRows : getComplianceSummary,
    tab === 'person' ? {} : { by: tab },
  );
  const filters = downloadComplianceCsv.input.parse(list.values);
  const report = list.query.data;
  const [personId, cardId] = (params.get('evidence') ?? '').split('-').map(Number);

  const choices: Choice[] = [
    {
      name: 'priority',
      label: t('compliance.priority'),
      options: [
        ...priorities.map((name) => [name, labelOf(name)] as const),
        ['any', t('compliance.anyPriority')],
      ],
    },
  ];
  if (tab !== 'person')
    choices.push({
      name: 'sort',
      label: t('list.sort'),
      options: [
        ['name', t('list.byName')],
        ['rate', t('compliance.byRate')],
        ['overdue', t('compliance.byOverdue')],
      ],
    });

  return (
    <Page
      title={t('compliance.title')}
      description={t(isOfTeam ? 'compliance.teamText' : 'compliance.text')}
      actions={<ExportMenu filters={filters} />}
    >
      {isOfTeam && <TeamTabs />}
      <Stack>
        <DayChoice
          filters={filters}
          today={report?.today}
          onChange={(changes) => list.set(changes)}
        />
        {report && (
          <>
            <Narrowings chosen={report.chosen} filters={filters} />
            <Headline report={report} filters={filters} isStale={list.query.isPlaceholderData} />
          </>
        )}
        <Group component="nav" aria-label={t('compliance.views')} gap={4} mt="xs">
          {tabs.map((name) => (
            <Button
              key={name}
              component={Link}
              to={address({ by: name })}
              preventScrollReset
              px="sm"
              variant={name === tab ? 'light' : 'subtle'}
              color={name === tab ? 'brand' : 'gray'}
              aria-current={name === tab && 'page'}
            >
              {t(`compliance.tabs.${name}`)}
            </Button>
          ))}
        </Group>
        <List<CompliancePart | ComplianceRow>
          list={{
            ...list,
            chosenNames: list.chosenNames.filter(
              (name) => !['day', 'reading', 'timeZone', 'by'].includes(name),
            ),
          }}
          search={t('compliance.search')}
          choices={choices}
          keepsChoices
          empty={{
            icon: IconShieldCheck,
            title: t('compliance.empty'),
            text: t('compliance.emptyText'),
          }}
        >
          {(items) =>
            report && 'by' in report ? (
              <PartsTable report={report} filters={filters} isOfTeam={isOfTeam} />
            ) : (
              <PeopleTable rows={items.filter((item) => 'person' in item)} />
            )
          }
        </List>
      </Stack>
      {personId && cardId ? (
        <EvidencePanel
          input={{ ...filters, personId, cardId }}
          onClose={() =>
            void navigate(address({ evidence: null, page: params.get('page') }), {
              replace: true,
              preventScrollReset: true,
            })
          }
        />
      ) : null}
    </Page>
  );
}
