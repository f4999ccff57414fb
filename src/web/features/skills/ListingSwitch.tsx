import { Card, Switch } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getListing, setListing } from '#contract/skill-directory.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';

export function ListingSwitch() {
  const { t } = useTranslation();
  const { data } = useQuery({ ...queryOf(getListing, {}), enabled: useCanUse()(getListing) });
  const save = useAction(setListing);
  if (!data) return null;

  const change = (isListed: boolean) =>
    save.mutate(
      { isListed },
      { onSuccess: () => confirmDone(t(`skillsDirectory.${isListed ? 'listed' : 'unlisted'}`)) },
    );
  return (
    <Card>
      <Switch
        label={t('skillsDirectory.listing')}
        description={t('skillsDirectory.listingText')}
        checked={save.isPending ? save.variables.isListed : data.isListed}
        onChange={(event) => change(event.currentTarget.checked)}
      />
    </Card>
  );
}
