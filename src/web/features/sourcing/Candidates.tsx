import { Alert, Anchor, Stack, Switch, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Opportunity } from '#contract/opportunities.ts';
import { type Candidate, listCandidates, setNamesHidden } from '#contract/sourcing.ts';
import { paths } from '#rules/paths.ts';
import { useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { useOpened } from '#web/lib/use-opened.ts';
import { type Choice, List } from '#web/ui/List.tsx';
import { CandidateFilters } from './CandidateFilters.tsx';
import { CandidatePanel } from './CandidatePanel.tsx';
import { CandidateTable } from './CandidateTable.tsx';
import { Selection } from './Selection.tsx';

export function Candidates({ vacancy }: { vacancy: Opportunity }) {
  const { t } = useTranslation();
  const vacancyId = vacancy.id;
  const list = useList(listCandidates, { vacancyId });
  const [openedId, open] = useOpened('candidate');
  const [selected, setSelected] = useState<Candidate[]>([]);
  const hide = useAction(setNamesHidden, () => setSelected([]));
  const hidesNames = list.query.data?.hidesNames ?? false;
  const evidence =
    'evidence' in list.values && list.values.evidence === 'verified' ? 'verified' : 'all';
  const scope = { vacancyId, evidence } as const;

  // The server ignores it, and it would come back with the names.
  const hasIdleName = hidesNames && list.chosenNames.includes('q');
  const dropName = useEffectEvent(() => list.set({ q: null }));
  useEffect(() => {
    if (hasIdleName) dropName();
  }, [hasIdleName]);

  const among: Choice = {
    name: 'among',
    label: t('sourcing.among.label'),
    options: [
      ['', t('sourcing.among.everyone')],
      ['shortlisted', t('sourcing.among.shortlisted')],
      ['applicants', t('sourcing.among.applicants')],
    ],
  };

  return (
    <Stack>
      {vacancy.skills.length === 0 && (
        <Alert color="orange" title={t('sourcing.noSkills')}>
          <Anchor
            component={Link}
            to={paths.sourcingFor(vacancy, 'skills/edit')}
            inherit
            underline="always"
          >
            {t('sourcing.addSkills')}
          </Anchor>
        </Alert>
      )}
      <CandidateFilters list={list}>
        <Switch
          label={t('sourcing.verifiedOnly')}
          checked={evidence === 'verified'}
          onChange={({ currentTarget }) =>
            list.set({ evidence: currentTarget.checked ? 'verified' : null })
          }
        />
        <Switch
          label={t('sourcing.hideNames')}
          checked={hidesNames}
          onChange={() => hide.mutate({ vacancyId, hidesNames: !hidesNames })}
        />
      </CandidateFilters>
      {hidesNames && (
        <Text size="sm" c="dimmed">
          {t('sourcing.namesHiddenText')}
        </Text>
      )}
      <List
        list={list}
        search={hidesNames ? undefined : t('sourcing.search')}
        choices={[among]}
        empty={{ icon: IconUsers, title: t('sourcing.nobody'), text: t('sourcing.nobodyText') }}
      >
        {(items) => (
          <CandidateTable
            {...scope}
            items={items}
            showsDepartments={list.query.data?.showsDepartments ?? false}
            selected={selected}
            onSelect={setSelected}
            onOpen={open}
          />
        )}
      </List>
      {selected.length > 0 && (
        <Selection
          {...scope}
          // What is on the page is fresher than what was ticked.
          selected={selected.map(
            (one) => list.query.data?.items.find(({ id }) => id === one.id) ?? one,
          )}
          onClear={() => setSelected([])}
        />
      )}
      {openedId > 0 && <CandidatePanel {...scope} candidateId={openedId} onClose={() => open()} />}
    </Stack>
  );
}
