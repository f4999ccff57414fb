import { ActionIcon, Badge, Box, Button, Card, Group, Menu, Text } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { TeamObligation } from '#contract/dashboard.ts';
import { Due } from '#web/entities/assignment/Due.tsx';
import { PriorityBadge } from '#web/entities/assignment/PriorityBadge.tsx';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { MemberLink } from '#web/entities/team/parts.tsx';
import { GrantDialog } from './GrantDialog.tsx';
import { NudgeDialog } from './NudgeDialog.tsx';

type Action = TeamObligation['actions'][number];

interface Props {
  items: TeamObligation[];
  /** They are all one person's, whose name is above. */
  isOnePerson?: boolean;
  showsPriority?: boolean;
}

export function ObligationRows({ items, ...look }: Props) {
  const { t } = useTranslation();
  const [acting, setActing] = useState<{ action: Action; item: TeamObligation }>();
  const close = () => setActing(undefined);

  return (
    <>
      <Card padding={0} className="divided">
        {items.map((item) => (
          <Row
            key={item.id}
            item={item}
            onAct={(action) => setActing({ action, item })}
            {...look}
          />
        ))}
      </Card>
      {acting?.action === 'nudge' && (
        <NudgeDialog
          title={t('dashboard.nudge.one')}
          text={t('dashboard.nudge.oneText', {
            name: acting.item.person.name,
            title: acting.item.card.title,
          })}
          whom={{ obligationIds: [acting.item.id] }}
          onClose={close}
        />
      )}
      {acting && acting.action !== 'nudge' && (
        <GrantDialog kind={acting.action} obligation={acting.item} onClose={close} />
      )}
    </>
  );
}

type RowProps = Omit<Props, 'items'> & { item: TeamObligation; onAct: (action: Action) => void };

function Row({ item, isOnePerson, showsPriority, onAct }: RowProps) {
  const { t } = useTranslation();
  const { person, card, state, actions } = item;
  const names = { name: person.name, title: card.title };
  const reliefs = actions.filter((action) => action !== 'nudge');
  const remark = [
    person.isOnLeave && t('dashboard.onLeave'),
    item.isWithApprover && t('dashboard.withApprover'),
    item.isNudgedToday && t('dashboard.nudge.today'),
  ].find(Boolean);

  return (
    <Group component="article" px="md" py="sm" gap="sm" wrap="nowrap">
      {!isOnePerson && (
        <Box visibleFrom="xs">
          <PersonAvatar name={person.name} />
        </Box>
      )}
      <Box flex={1} miw={0}>
        {!isOnePerson && (
          <Text size="sm" fw={600} dir="auto">
            <MemberLink person={person} />
          </Text>
        )}
        <Text size="sm" fw={isOnePerson ? 600 : undefined} dir="auto">
          {card.title}
        </Text>
        <Group gap="xs" style={{ rowGap: 2 }}>
          <Due due={item.due} isOverdue={state === 'overdue'} />
          {showsPriority && <PriorityBadge priority={item.priority} />}
          {remark && <Badge color="gray">{remark}</Badge>}
        </Group>
      </Box>
      <Group gap={4} wrap="nowrap">
        {actions.includes('nudge') && (
          <Button
            variant="default"
            size="xs"
            aria-label={t('dashboard.nudge.oneFor', names)}
            onClick={() => onAct('nudge')}
          >
            {t('dashboard.nudge.one')}
          </Button>
        )}
        {reliefs.length > 0 && (
          <Menu position="bottom-end">
            <Menu.Target>
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={t('dashboard.actionsFor', names)}
              >
                <IconDots size={18} aria-hidden />
              </ActionIcon>
            </Menu.Target>
            <Menu.Dropdown>
              {reliefs.map((kind) => (
                <Menu.Item key={kind} onClick={() => onAct(kind)}>
                  {t(`reliefs.grant.${kind}`)}
                </Menu.Item>
              ))}
            </Menu.Dropdown>
          </Menu>
        )}
      </Group>
    </Group>
  );
}
