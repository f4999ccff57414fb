import { Anchor, Badge, Group, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconFileCertificate } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { urlOf, type OutputOf } from '#contract/endpoint.ts';
import { downloadTranscriptCsv, downloadTranscriptPdf, getTranscript } from '#contract/records.ts';
import { zoneName } from '#rules/time-zones.ts';
import { cardIcons } from '#web/entities/card/kinds.ts';
import { certificateText, creditText, scoreText } from '#web/entities/record/readings.ts';
import { yearChoice } from '#web/entities/record/year-choice.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { formatDay } from '#web/lib/format.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { useOpened } from '#web/lib/use-opened.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { List, type Choice } from '#web/ui/List.tsx';
import { CreditYears, hoursOf } from './Credits.tsx';
import { RecordPanel } from './RecordPanel.tsx';

type Page = OutputOf<typeof getTranscript>;

export function OwnTranscript() {
  return <Transcript personId={useSignedIn().user.id} isOwn />;
}

export function Transcript({ personId, isOwn }: { personId: number; isOwn?: boolean }) {
  const { t } = useTranslation();
  const list = useList(getTranscript, { personId });
  const [openedId, open] = useOpened('record');
  const { data } = list.query;
  const { year, show } = getTranscript.input.safeParse(list.values).data ?? {};

  const choices: Choice[] = data ? [yearChoice(data.thisYear)] : [];
  if (data?.hasVoid || show)
    choices.push({
      name: 'show',
      label: t('list.show'),
      options: [
        ['', t('records.standing')],
        ['void', t('records.voidOnes')],
      ],
    });

  return (
    <Stack>
      <CreditYears personId={personId} chosen={year} isBrief={isOwn} />
      <List
        list={list}
        search={t('records.search')}
        choices={choices}
        keepsChoices={data?.hasVoid}
        empty={{
          icon: IconFileCertificate,
          title: t('records.empty'),
          text: t('records.emptyText'),
        }}
      >
        {(entries) => (
          <>
            {data && !show && <Summary page={data} year={year} />}
            <Entries entries={entries} onOpen={open} />
          </>
        )}
      </List>
      {openedId > 0 && <RecordPanel id={openedId} onClose={() => open()} />}
    </Stack>
  );
}

function Summary({ page: { person, totals, timeZone }, year }: { page: Page; year?: number }) {
  const { t } = useTranslation();
  const mayDownload = useCanUse()(downloadTranscriptCsv);
  const scope = { personId: person.id, year };
  const downloads = [
    { label: t('records.downloadPdf'), href: urlOf(downloadTranscriptPdf, scope) },
    { label: t('records.downloadCsv'), href: urlOf(downloadTranscriptCsv, scope) },
  ];

  return (
    <Group justify="space-between" gap="sm">
      <div>
        <Text fw={650}>
          {t('records.totals', {
            count: totals.completions,
            hours: hoursOf(totals.creditMinutes),
          })}
        </Text>
        <Text size="xs" c="dimmed">
          {t('records.inZone', { zone: zoneName(timeZone) })}
        </Text>
      </div>
      {mayDownload && <DownloadLinks downloads={downloads} />}
    </Group>
  );
}

function Entries({ entries, onOpen }: { entries: Page['items']; onOpen: (id: number) => void }) {
  const { t } = useTranslation();
  return (
    <DataTable
      rows={entries}
      columns={[
        {
          label: t('content.title'),
          cell: (entry) => <EntryTitle entry={entry} onOpen={() => onOpen(entry.id)} />,
        },
        {
          label: t('records.completedOn'),
          width: 150,
          cell: ({ completedOn }) => formatDay(completedOn),
        },
        { label: t('records.score'), cell: ({ score }) => scoreText(score) },
        { label: t('records.credit'), cell: ({ creditMinutes }) => creditText(creditMinutes) },
        {
          label: t('records.source'),
          cell: ({ source, isCorrected }) => (
            <Group gap={6}>
              <Text size="sm" c="dimmed">
                {t(`completionSources.${source}`)}
              </Text>
              {isCorrected && <Badge color="orange">{t('records.corrected')}</Badge>}
            </Group>
          ),
        },
      ]}
    />
  );
}

function EntryTitle({ entry, onOpen }: { entry: Page['items'][number]; onOpen: () => void }) {
  const { t } = useTranslation();
  const { title, cardType, version, certificate } = entry;
  const Icon = cardIcons[cardType];
  const details = [
    t(`content.types.${cardType}`),
    version > 1 && t('records.versionNumber', { version }),
    certificate && certificateText(certificate),
  ];
  return (
    <Group gap="sm" wrap="nowrap">
      <ThemeIcon variant="light" color="gray" size={34} radius="md">
        <Icon size={18} stroke={1.6} aria-hidden />
      </ThemeIcon>
      <div style={{ minWidth: 0 }}>
        <Anchor
          component="button"
          type="button"
          size="sm"
          fw={600}
          ta="start"
          dir="auto"
          onClick={onOpen}
        >
          {title}
        </Anchor>
        <Text size="xs" c="dimmed">
          {joinFacts(details)}
        </Text>
      </div>
    </Group>
  );
}
