import { Button, Group, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { paths } from '#rules/paths.ts';
import { Loaded } from '#web/ui/states.tsx';
import { SendingProgress, useAssignment, WithdrawAll } from '../standing.tsx';
import { useMayAssign } from '../use-may-assign.ts';

/** The last step of an assignment that is too large to be sent at once. */
export function Sending({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation();
  const { administers } = useMayAssign();
  return (
    <Loaded query={useAssignment(id)}>
      {(assignment) => (
        <Stack>
          {assignment.sending ? (
            <SendingProgress sending={assignment.sending} />
          ) : (
            <Text component="output" fw={650}>
              {assignment.state === 'withdrawn'
                ? t('assignments.withdrawn')
                : t('assigning.sentToAll')}
            </Text>
          )}
          <Group justify="flex-end">
            <WithdrawAll assignment={assignment} />
            <Button component={Link} to={paths.givenAssignment(id, administers)} variant="default">
              {t('assigning.follow')}
            </Button>
            <Button onClick={onClose}>{t('common.close')}</Button>
          </Group>
        </Stack>
      )}
    </Loaded>
  );
}
