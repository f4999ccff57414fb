import { Anchor, Stack, Text } from '@mantine/core';
import { IconAward } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import {
  certificateStates,
  exportCertificates,
  listAllCertificates,
  type Certificate,
} from '#contract/certificates.ts';
import { urlOf } from '#contract/endpoint.ts';
import { paths } from '#rules/paths.ts';
import { CertificateBadge, validityText } from '#web/entities/certificate/parts.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { formatDay } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { Figures } from '#web/ui/Figures.tsx';
import { List, type Choice } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { CertificateMenu } from './CertificateMenu.tsx';

export default function RegisterPage() {
  const { t } = useTranslation();
  const { search } = useLocation();
  const list = useList(listAllCertificates, {});
  const { counts, cards = [], total } = list.query.data ?? {};

  const choices: Choice[] = [
    {
      name: 'state',
      label: t('people.fields.status'),
      options: [
        ['', t('list.anyStatus')],
        ...certificateStates.map((state) => [state, t(`certificates.states.${state}`)] as const),
      ],
    },
    {
      name: 'cardId',
      label: t('assignments.content'),
      options: [
        ['', t('certificates.register.anyContent')],
        ...cards.map(({ id, name }) => [String(id), name] as const),
      ],
    },
    {
      name: 'sort',
      label: t('list.sort'),
      options: [
        ['recent', t('certificates.register.newest')],
        ['expiry', t('certificates.register.byExpiry')],
        ['name', t('list.byName')],
      ],
    },
  ];
  const filters = Object.fromEntries(new URLSearchParams(search));

  return (
    <Page
      title={t('nav.certificates')}
      description={t('admin.about.certificates')}
      actions={
        Boolean(total) && (
          <DownloadLinks
            downloads={[
              {
                label: t('certificates.register.export'),
                href: urlOf(exportCertificates, exportCertificates.input.parse(list.values)),
              },
            ]}
          />
        )
      }
    >
      <Stack>
        {counts && cards.length > 0 && (
          <Figures
            figures={(['valid', 'expiring', 'expired', 'revoked'] as const).map((state) => ({
              label: t(`certificates.states.${state}`),
              value: counts[state],
              isBad: state === 'expired',
              to: `?${new URLSearchParams({ ...filters, state, page: '1' })}`,
            }))}
          />
        )}
        <List
          list={list}
          search={t('certificates.register.search')}
          choices={choices}
          empty={{
            icon: IconAward,
            title: t('certificates.none'),
            text: t('certificates.register.noneText'),
          }}
        >
          {(rows) => <Rows rows={rows} />}
        </List>
      </Stack>
    </Page>
  );
}

function Rows({ rows }: { rows: Certificate[] }) {
  const { t } = useTranslation();
  return (
    <DataTable
      rows={rows}
      columns={[
        {
          label: t('certificates.register.holder'),
          cell: ({ person, holder }) => (
            <PersonLine
              name={person.name}
              detail={
                holder && holder !== person.name
                  ? t('certificates.register.issuedTo', { name: holder })
                  : person.jobTitle
              }
            />
          ),
        },
        {
          label: t('certificates.certificate'),
          cell: ({ card, title, completedOn, actions }) => (
            <div>
              <Text size="sm" dir="auto">
                {actions.includes('open') ? (
                  <Anchor component={Link} to={paths.card(card)} inherit>
                    {title}
                  </Anchor>
                ) : (
                  title
                )}
              </Text>
              <Text size="xs" c="dimmed">
                {t('certificates.completed', { date: formatDay(completedOn) })}
              </Text>
            </div>
          ),
        },
        { label: t('people.fields.status'), cell: (row) => <CertificateBadge certificate={row} /> },
        {
          label: t('certificates.editor.validity'),
          cell: (row) => (
            <div>
              <Text size="sm">{validityText(row)}</Text>
              <Text size="xs" c="dimmed" maw={260} dir="auto" style={{ overflowWrap: 'anywhere' }}>
                {row.reason}
              </Text>
            </div>
          ),
        },
        {
          label: t('list.actions'),
          isLabelHidden: true,
          cell: (row) => <CertificateMenu certificate={row} />,
        },
      ]}
    />
  );
}
