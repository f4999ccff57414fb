import { Button, Card, Group, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { sharePlan, unsharePlan, type PlanView } from '#contract/plans.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useAction } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { NothingYet } from '#web/ui/states.tsx';

export function ShareDialog({ plan, onClose }: { plan: PlanView; onClose: () => void }) {
  const { t } = useTranslation();
  const [share, unshare] = [useAction(sharePlan), useAction(unsharePlan)];
  const people = plan.sharedActionPlans.flatMap(({ relation, ...one }) =>
    relation ? { ...one, relation } : [],
  );
  return (
    <Dialog size="lg" title={t('plans.share.title')} onClose={onClose}>
      <Stack>
        <Text size="sm" c="dimmed">
          {t('plans.share.text')}
        </Text>
        {people.length === 0 ? (
          <NothingYet text={t('plans.share.nobody')} />
        ) : (
          <Card padding={0} className="divided">
            {people.map(({ person: { id: personId, name }, relation, isShared }) => (
              <Group key={personId} px="md" py="sm" justify="space-between">
                <PersonLine name={name} detail={t(`plans.share.${relation}`)} />
                <Button
                  size="xs"
                  variant={isShared ? 'default' : 'filled'}
                  aria-label={t(isShared ? 'plans.share.stopWith' : 'plans.share.with', { name })}
                  onClick={() => (isShared ? unshare : share).mutate({ id: plan.id, personId })}
                >
                  {t(isShared ? 'plans.share.stop' : 'plans.share.button')}
                </Button>
              </Group>
            ))}
          </Card>
        )}
      </Stack>
    </Dialog>
  );
}
