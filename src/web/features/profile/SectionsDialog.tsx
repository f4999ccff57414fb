import { Button, Stack, Switch, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { setProfileSection, type Profile } from '#contract/profile-pages.ts';
import { useAction } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';

type Section = Profile['sections'][number];

export function SectionsDialog({
  sections,
  onClose,
}: {
  sections: Section[];
  onClose: () => void;
}) {
  const { t } = useTranslation();
  return (
    <Dialog size="lg" title={t('profilePage.choose')} onClose={onClose}>
      <Stack>
        <Text size="sm">{t('profilePage.chooseText')}</Text>
        {sections
          .filter(({ mayChange }) => mayChange)
          .map((section) => (
            <SectionSwitch key={section.key} section={section} />
          ))}
        <Button ms="auto" onClick={onClose}>
          {t('profilePage.done')}
        </Button>
      </Stack>
    </Dialog>
  );
}

function SectionSwitch({ section }: { section: Section }) {
  const { t } = useTranslation();
  const save = useAction(setProfileSection);
  const { key } = section;
  return (
    <Switch
      label={t(`profilePage.sections.${key}.title`)}
      description={t(`profilePage.sections.${key}.text`)}
      checked={(save.isPending ? save.variables : section).isShown}
      onChange={(event) => save.mutate({ key, isShown: event.currentTarget.checked })}
    />
  );
}
