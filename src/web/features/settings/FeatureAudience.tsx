import { Anchor, Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listFeatureAudiences, setFeatureAudience } from '#contract/appearance.ts';
import { GroupChoices } from '#web/entities/group/GroupChoices.tsx';
import { formatList } from '#web/lib/format.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';
import { settingLabel, type Setting } from './SettingField.tsx';

/** Under a flag that can be limited to groups: whom it is for. It has no form of its own, being inside the settings'. */
export function FeatureAudience({ setting }: { setting: Setting }) {
  const { t } = useTranslation();
  const query = useQuery({
    ...queryOf(listFeatureAudiences, {}),
    enabled: setting.feature !== undefined,
  });
  const audience = query.data?.items.find(({ feature }) => feature === setting.feature);
  const [draft, setDraft] = useState<Pickable<number>[]>();
  const close = () => setDraft(undefined);
  const save = useAction(setFeatureAudience, close);
  if (!audience) return null;

  const title = t('settings.audienceTitle', { feature: settingLabel(setting.key) });
  const groups = formatList(audience.groups.map(({ name }) => name));
  return (
    <Group gap="xs" mt={4} ms={50}>
      <Text size="xs">
        {groups ? t('settings.forGroups', { groups }) : t('settings.forEveryone')}
      </Text>
      <Anchor
        component="button"
        type="button"
        size="xs"
        py={4}
        aria-label={title}
        onClick={() => setDraft(audience.groups)}
      >
        {t('settings.chooseAudience')}
      </Anchor>
      {draft && (
        <Dialog size="lg" title={title} onClose={close}>
          <GroupChoices
            label={t('nav.groups')}
            description={t('settings.audienceText')}
            chosen={draft}
            onChange={setDraft}
          />
          <Group justify="flex-end" mt="lg">
            <Button variant="default" onClick={close}>
              {t('common.cancel')}
            </Button>
            <Button
              loading={save.isPending}
              onClick={() =>
                save.mutate({ feature: audience.feature, groupIds: draft.map(({ id }) => id) })
              }
            >
              {t('common.saveChanges')}
            </Button>
          </Group>
        </Dialog>
      )}
    </Group>
  );
}
