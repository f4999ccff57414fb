import { Pill, Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { SearchPicker, type Pickable, type SearchPickerProps } from './SearchPicker.tsx';

interface Props<Item extends Pickable> extends Omit<
  SearchPickerProps<Item>,
  'chosenIds' | 'onPick'
> {
  chosen: Pickable<Item['id']>[];
  onChange: (chosen: Pickable<Item['id']>[]) => void;
}

/** Picks several things by name, and shows them below the box. */
export function MultiPicker<Item extends Pickable>({ chosen, onChange, ...picker }: Props<Item>) {
  const { t } = useTranslation();
  return (
    <Stack gap="xs">
      <SearchPicker
        {...picker}
        chosenIds={chosen.map(({ id }) => id)}
        onPick={(item) => onChange([...chosen, item])}
      />
      {chosen.length > 0 && (
        <Pill.Group size="md">
          {chosen.map((item) => (
            <Pill
              key={item.id}
              maw="100%"
              withRemoveButton
              removeButtonProps={{
                'aria-label': t('common.remove', { name: item.name }),
                'aria-hidden': false,
                tabIndex: 0,
              }}
              onRemove={() => onChange(chosen.filter((other) => other !== item))}
            >
              {item.name}
            </Pill>
          ))}
        </Pill.Group>
      )}
    </Stack>
  );
}
