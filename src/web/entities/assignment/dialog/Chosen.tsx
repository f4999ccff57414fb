import { Input, Pill, Text } from '@mantine/core';
import { t } from 'i18next';
import type { Draft, Fields } from './draft.ts';

/** Each choice of audience, with the change that removes it. */
export function choicesIn({ groups, people, line, hasSecondary }: Draft) {
  const choices: { key: string; name: string; without: Partial<Draft> }[] = [];
  if (line !== 'none')
    choices.push({
      key: line,
      name: t(`assigning.chosenReports.${line}`),
      without: { line: 'none' },
    });
  if (hasSecondary && line !== 'all')
    choices.push({
      key: 'secondary',
      name: t('assigning.chosenReports.secondary'),
      without: { hasSecondary: false },
    });
  for (const [kind, items] of Object.entries({ groups, people })) {
    for (const item of items) {
      const without = { [kind]: items.filter((other) => other !== item) };
      choices.push({ key: `${kind} ${item.id}`, name: item.name, without });
    }
  }
  return choices;
}

export function Chosen({ fields }: { fields: Fields }) {
  const choices = choicesIn(fields.values);
  return (
    <Input.Wrapper label={t('assigning.chosen')} labelElement="div">
      {choices.length === 0 && (
        <Text size="sm" c="dimmed">
          {t('assigning.nobodyChosen')}
        </Text>
      )}
      <Pill.Group size="md" mt={4} mah={150} style={{ overflowY: 'auto' }}>
        {choices.map(({ key, name, without }) => (
          <Pill
            key={key}
            maw="100%"
            withRemoveButton
            removeButtonProps={{
              'aria-label': t('common.remove', { name }),
              'aria-hidden': false,
              tabIndex: 0,
            }}
            onRemove={() => fields.setValues(without)}
          >
            {name}
          </Pill>
        ))}
      </Pill.Group>
    </Input.Wrapper>
  );
}
