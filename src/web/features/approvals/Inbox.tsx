import { Badge, Button, Card, Checkbox, Group, Text } from '@mantine/core';
import { IconChecks } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { type Approval, countApprovals, listApprovals } from '#contract/approvals.ts';
import { requestKinds } from '#rules/approvals.ts';
import { paths } from '#rules/paths.ts';
import { useWaiting } from '#web/entities/approval/use-waiting.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { type Choice, List } from '#web/ui/List.tsx';
import { Section } from '#web/ui/Page.tsx';
import { AllClear, Loaded, NothingYet } from '#web/ui/states.tsx';
import { ApprovalRow } from './ApprovalRow.tsx';
import { WaitingCredentials } from './CredentialReviews.tsx';
import { type Deciding, DecisionDialog } from './DecisionDialog.tsx';
import { WaitingReleases } from './Releases.tsx';

export function Inbox() {
  const { t } = useTranslation();
  const list = useList(listApprovals, {});
  const oversees = useCanUse()({
    access: ['MANAGE_RECORDS', 'MANAGE_ASSIGNMENTS'],
    feature: 'core',
  });
  const choices: Choice[] = [
    {
      name: 'state',
      label: t('approvals.state'),
      options: (['waiting', 'decided'] as const).map((one) => [one, t(`approvals.filters.${one}`)]),
    },
    {
      name: 'gate',
      label: t('approvals.kind'),
      options: [
        ['', t('approvals.anyKind')],
        ...requestKinds.map((kind) => [kind, t(`approvals.kinds.${kind}`)] as const),
      ],
    },
  ];
  if (oversees)
    choices.push({
      name: 'whose',
      label: t('approvals.whose'),
      options: (['mine', 'everyone'] as const).map((one) => [one, t(`approvals.filters.${one}`)]),
    });

  return (
    <>
      <Section title={t('approvals.requests')}>
        <List
          list={list}
          search={t('approvals.search')}
          choices={choices}
          keepsChoices
          empty={{ icon: IconChecks, title: t('approvals.none'), text: t('approvals.noneText') }}
        >
          {(items) => <Requests items={items} showsApprovers={list.values.whose === 'everyone'} />}
        </List>
      </Section>
      <WaitingReleases />
      <WorkToReview />
      <WaitingCredentials />
    </>
  );
}

/** Those that have waited longest, for the manager dashboard. */
export function FirstApprovals() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listApprovals, { pageSize: 2 }));
  const items = query.data?.items ?? [];
  // Releases, credentials and work to review wait in the inbox too.
  const { count } = useWaiting();
  const more = { to: paths.teamApprovals, label: t('dashboard.seeAll', { count }) };
  return (
    <Section title={t('nav.approvals')} more={count > items.length ? more : undefined}>
      <Loaded query={query}>
        {() =>
          items.length > 0 ? (
            <Requests items={items} isBrief />
          ) : count > 0 ? (
            <NothingYet text={t('approvals.waiting', { count })} />
          ) : (
            <AllClear text={t('approvals.none')} />
          )
        }
      </Loaded>
    </Section>
  );
}

interface RequestsProps {
  items: Approval[];
  showsApprovers?: boolean;
  /** They are decided one by one. */
  isBrief?: boolean;
}

function Requests({ items, showsApprovers = false, isBrief }: RequestsProps) {
  const { t } = useTranslation();
  const [tickedIds, setTicked] = useState<number[]>([]);
  const [deciding, setDeciding] = useState<Deciding>();
  const open = items.filter(({ actions }) => actions.includes('decide'));
  const ticked = open.filter(({ id }) => tickedIds.includes(id));
  const hasTicks = open.length > 1 && !isBrief;

  return (
    <>
      <Card padding={0} className="divided">
        {hasTicks && (
          <Group px="md" py="xs" gap="xs" mih={56}>
            <Checkbox
              me="auto"
              label={t('approvals.selectAll')}
              checked={ticked.length === open.length}
              indeterminate={ticked.length > 0 && ticked.length < open.length}
              onChange={(event) =>
                setTicked(event.currentTarget.checked ? open.map(({ id }) => id) : [])
              }
            />
            {ticked.length > 0 &&
              (['declined', 'approved'] as const).map((decision) => (
                <Button
                  key={decision}
                  variant={decision === 'approved' ? 'filled' : 'default'}
                  onClick={() => setDeciding({ decision, requests: ticked })}
                >
                  {t(`approvals.decideSome.${decision}`, { count: ticked.length })}
                </Button>
              ))}
          </Group>
        )}
        {items.map((item) => (
          <ApprovalRow
            key={item.id}
            approval={item}
            showsApprovers={showsApprovers}
            onDecide={(decision) => setDeciding({ decision, requests: [item] })}
          >
            {hasTicks && (
              <Checkbox
                mt={3}
                aria-label={t('approvals.select', {
                  name: item.person.name,
                  title: item.card.title,
                })}
                disabled={!open.includes(item)}
                checked={ticked.includes(item)}
                onChange={({ currentTarget: { checked } }) =>
                  setTicked(
                    checked ? [...tickedIds, item.id] : tickedIds.filter((id) => id !== item.id),
                  )
                }
              />
            )}
          </ApprovalRow>
        ))}
      </Card>
      {deciding && <DecisionDialog {...deciding} onClose={() => setDeciding(undefined)} />}
    </>
  );
}

function WorkToReview() {
  const { t } = useTranslation();
  const enabled = useCanUse()(countApprovals);
  const projects = useQuery({ ...queryOf(countApprovals, {}), enabled }).data?.projects ?? [];
  return (
    projects.length > 0 && (
      <Section title={t('approvals.work')}>
        <Card padding={0} className="divided">
          {projects.map(({ card, waiting }) => (
            <Group key={card.id} pos="relative" px="md" py="sm" justify="space-between">
              <Text fw={600} dir="auto">
                <Link to={paths.submissions(card)} className="stretched">
                  {card.title}
                </Link>
              </Text>
              <Badge color="orange">{t('approvals.waiting', { count: waiting })}</Badge>
            </Group>
          ))}
        </Card>
      </Section>
    )
  );
}
