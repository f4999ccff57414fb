import { Button, Card, Group, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Candidate } from '#contract/sourcing.ts';
import { applicationLimits } from '#rules/applications.ts';
import { sourcingLimits } from '#rules/sourcing.ts';
import type { Scope } from './candidate.tsx';
import { ComparisonDialog } from './ComparisonDialog.tsx';
import { InviteDialog } from './InviteDialog.tsx';

interface Props extends Scope {
  selected: Candidate[];
  onClear: () => void;
}

export function Selection({ selected, onClear, ...scope }: Props) {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<'compare' | 'invite'>();
  const invitable = selected.filter(({ mayInvite }) => mayInvite);
  const max = sourcingLimits.compared;
  const mayCompare = selected.length > 1 && selected.length <= max;
  const onClose = () => setDialog(undefined);

  return (
    <Card className="bottom-bar" padding="sm" shadow="md">
      <Group gap="sm">
        <Text component="output" size="sm" flex="1 1 10rem">
          {t(mayCompare ? 'sourcing.selected' : 'sourcing.selectedWithHint', {
            total: selected.length,
            count: selected.length,
            max,
          })}
        </Text>
        <Button variant="subtle" color="gray" onClick={onClear}>
          {t('sourcing.clearSelection')}
        </Button>
        <Button variant="default" disabled={!mayCompare} onClick={() => setDialog('compare')}>
          {t('sourcing.compare.action')}
        </Button>
        <Button
          disabled={invitable.length === 0 || invitable.length > applicationLimits.invitedAtOnce}
          onClick={() => setDialog('invite')}
        >
          {t('sourcing.invite.selected', { total: invitable.length })}
        </Button>
      </Group>
      {dialog === 'compare' && (
        <ComparisonDialog
          {...scope}
          candidateIds={selected.map(({ id }) => id)}
          onClose={onClose}
        />
      )}
      {dialog === 'invite' && (
        <InviteDialog {...scope} candidates={invitable} onSent={onClear} onClose={onClose} />
      )}
    </Card>
  );
}
