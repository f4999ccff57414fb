import { Anchor, Button, Text } from '@mantine/core';
import { IconMapPin, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { deleteLocation, searchLocations } from '#contract/locations.ts';
import { paths } from '#rules/paths.ts';
import { PeopleAdminPage } from '#web/entities/person/PeopleAdminPage.tsx';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { DeleteDialog } from '../DeleteDialog.tsx';
import { RowActions } from '../RowActions.tsx';
import { LocationDialog, type Location } from './LocationDialog.tsx';
import { useLanguage } from './use-countries.ts';

export default function LocationsPage() {
  const { t } = useTranslation();
  const list = useList(searchLocations, { language: useLanguage(), pageSize: 50 });
  const [editing, setEditing] = useState<{ location?: Location }>();
  const [deleting, setDeleting] = useState<Location>();

  return (
    <PeopleAdminPage
      title={t('locations.title')}
      description={t('locations.text')}
      actions={
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setEditing({})}>
          {t('locations.add')}
        </Button>
      }
    >
      <List
        list={list}
        search={t('locations.search')}
        empty={{ icon: IconMapPin, title: t('locations.empty'), text: t('units.emptyText') }}
      >
        {(locations) => (
          <DataTable
            rows={locations}
            columns={[
              {
                label: t('people.fields.location'),
                cell: ({ id, name }) => (
                  <Anchor
                    component={Link}
                    to={`${paths.people}?locationId=${id}`}
                    aria-label={t('people.peopleIn', { name })}
                    size="sm"
                    fw={600}
                    dir="auto"
                  >
                    {name}
                  </Anchor>
                ),
              },
              { label: t('units.parent'), cell: ({ parent }) => parent?.name },
              {
                label: t('locations.address'),
                cell: ({ streetAddress, city, state, postalCode }) => {
                  const parts = [streetAddress, city, state, postalCode].filter(Boolean);
                  return parts.length > 0 && <bdi>{parts.join(', ')}</bdi>;
                },
              },
              { label: t('people.fields.country'), cell: ({ country }) => country },
              {
                label: t('locations.coordinates'),
                cell: ({ latitude, longitude }) =>
                  latitude !== null && (
                    <Text span size="sm" dir="ltr" style={{ whiteSpace: 'nowrap' }}>
                      {[latitude, longitude].map((degrees) => degrees?.toFixed(3)).join(', ')}
                    </Text>
                  ),
              },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                cell: (location) => (
                  <RowActions
                    name={location.name}
                    onEdit={() => setEditing({ location })}
                    onDelete={() => setDeleting(location)}
                  />
                ),
              },
            ]}
          />
        )}
      </List>
      {editing && (
        <LocationDialog location={editing.location} onClose={() => setEditing(undefined)} />
      )}
      {deleting && (
        <DeleteDialog
          endpoint={deleteLocation}
          input={{ id: deleting.id }}
          name={deleting.name}
          text={t('locations.deleteText')}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </PeopleAdminPage>
  );
}
