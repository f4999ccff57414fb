import { Select, SimpleGrid, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  createLocation,
  suggestCities,
  updateLocation,
  type searchLocations,
} from '#contract/locations.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { SearchPicker } from '#web/ui/SearchPicker.tsx';
import { OptionSelect } from '../OptionSelect.tsx';
import { useCountries } from './use-countries.ts';

export type Location = OutputOf<typeof searchLocations>['items'][number];

const toDegrees = (text: string) => (text === '' ? null : Number(text));

export function LocationDialog({
  location,
  onClose,
}: {
  location?: Location;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const countries = useCountries();
  const form = useApiForm(location ? updateLocation : createLocation, {
    initialValues: {
      name: location?.name ?? '',
      parentId: location?.parent ?? null,
      streetAddress: location?.streetAddress ?? '',
      postalCode: location?.postalCode ?? '',
      city: location?.city ?? '',
      state: location?.state ?? '',
      countryCode: location?.countryCode ?? null,
      latitude: String(location?.latitude ?? ''),
      longitude: String(location?.longitude ?? ''),
    },
    toInput: (values) => ({
      ...values,
      parentId: values.parentId?.id ?? null,
      latitude: toDegrees(values.latitude),
      longitude: toDegrees(values.longitude),
      ...(location && { id: location.id, version: location.version }),
    }),
    onSuccess({ name }) {
      confirmDone(location ? t('common.saved') : t('people.added', { name }));
      onClose();
    },
  });
  const { values, getInputProps: field } = form.fields;
  const countryName = (code: string) => countries.find((country) => country.code === code)?.name;

  return (
    <FormDialog
      title={location ? t('common.editName', { name: location.name }) : t('locations.add')}
      form={form}
      submitLabel={t(location ? 'common.saveChanges' : 'locations.add')}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label={t('people.fields.full_name')}
        description={t('people.nameInFiles')}
        dir="auto"
        {...field('name')}
      />
      <OptionSelect
        kind="location"
        label={t('units.parent')}
        ownId={location?.id}
        {...field('parentId')}
      />
      <SearchPicker
        name={`${suggestCities.name} ${values.countryCode}`}
        label={t('locations.findTown')}
        description={t('locations.findTownText')}
        placeholder={t('people.searchByName')}
        search={(q) => call(suggestCities, { q, countryCode: values.countryCode ?? undefined })}
        detail={({ state, countryCode }) =>
          [state, countryName(countryCode)].filter(Boolean).join(', ')
        }
        chosenIds={[]}
        onPick={({ name, state, countryCode, latitude, longitude }) =>
          form.fields.setValues({
            name: values.name || name,
            city: name,
            state: state ?? '',
            countryCode,
            latitude: String(latitude),
            longitude: String(longitude),
          })
        }
      />
      <TextInput label={t('locations.street')} dir="auto" {...field('streetAddress')} />
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
        <TextInput label={t('people.fields.city')} dir="auto" {...field('city')} />
        <TextInput label={t('locations.postalCode')} {...field('postalCode')} />
        <TextInput label={t('people.fields.state')} dir="auto" {...field('state')} />
        <Select
          label={t('people.fields.country')}
          searchable
          allowDeselect
          nothingFoundMessage={t('list.noMatches')}
          data={countries.map(({ code, name }) => ({ value: code, label: name }))}
          {...field('countryCode')}
        />
        <TextInput
          type="number"
          step="any"
          label={t('locations.latitude')}
          {...field('latitude')}
        />
        <TextInput
          type="number"
          step="any"
          label={t('locations.longitude')}
          {...field('longitude')}
        />
      </SimpleGrid>
    </FormDialog>
  );
}
