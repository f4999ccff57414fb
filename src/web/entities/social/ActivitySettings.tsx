import { Card, Switch } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getActivitySettings, setActivitySettings } from '#contract/social.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';

export function ActivitySettings() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getActivitySettings, {}));
  const save = useAction(setActivitySettings, () => confirmDone(t('common.saved')));
  return (
    <Section title={t('activity.settingsTitle')}>
      <Loaded query={query}>
        {(stored) => (
          <Card>
            <Switch
              label={t('activity.showCompletions')}
              description={t('activity.showCompletionsText')}
              checked={(save.isPending ? save.variables : stored).showsCompletions}
              onChange={(event) => save.mutate({ showsCompletions: event.currentTarget.checked })}
            />
          </Card>
        )}
      </Loaded>
    </Section>
  );
}
