import { Button, Card, CloseButton, Fieldset, Group, Menu, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Gates } from '#contract/card-terms.ts';
import {
  cardLists,
  gateNames,
  gatesSetIn,
  isCardGate,
  isEntryGate,
  type CardGate,
  type Gate,
} from '#rules/gates.ts';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { Section } from '#web/ui/Page.tsx';
import { GateFields } from './GateFields.tsx';
import { usualQuestions } from './QuestionsField.tsx';

export function GatesPanel({ card, fields: { gates }, set, errorAt }: PartEditorProps) {
  const { t } = useTranslation();
  // A list of cards is a gate only once it has one, so until then it is kept here.
  const [begun, setBegun] = useState<Gate[]>(() => gatesSetIn(gates));
  const shown = gateNames.filter(
    (gate) => begun.includes(gate) || gatesSetIn(gates).includes(gate),
  );
  const offered = gateNames.filter((gate) => !shown.includes(gate));
  const change = (changes: Partial<Gates>) =>
    set((latest) => ({ gates: { ...latest.gates, ...changes } }));

  function add(gate: Gate) {
    setBegun([...begun, gate]);
    if (isCardGate(gate)) return;
    const starts: Pick<Gates, Exclude<Gate, CardGate>> = {
      enrolmentApproval: { by: 'manager', personIds: [] },
      evaluation: { questions: usualQuestions() },
      acknowledgement: { statement: t('gates.editor.usualStatement') },
      signature: { meaning: t('gates.editor.usualMeaning') },
      completionApproval: { by: 'manager', personIds: [] },
    };
    change({ [gate]: starts[gate] });
  }

  function remove(gate: Gate) {
    setBegun(begun.filter((other) => other !== gate));
    change(isCardGate(gate) ? { [cardLists[gate]]: [] } : { [gate]: null });
  }

  const choices = (label: string, some: Gate[]) =>
    some.length > 0 && (
      <>
        <Menu.Label>{label}</Menu.Label>
        {some.map((gate) => (
          <Menu.Item key={gate} onClick={() => add(gate)}>
            {t(`gates.names.${gate}`)}
            <Text span display="block" size="xs" c="dimmed">
              {t(`gates.editor.purposes.${gate}`)}
            </Text>
          </Menu.Item>
        ))}
      </>
    );

  return (
    <Card id="gates" style={{ overflow: 'visible' }}>
      <Section title={t('gates.editor.title')} description={t('gates.editor.text')}>
        {shown.map((gate) => (
          <Fieldset
            key={gate}
            legend={t(`gates.names.${gate}`)}
            miw={0}
            pt={0}
            radius="md"
            styles={{ legend: { fontWeight: 650 } }}
          >
            <Group wrap="nowrap" justify="space-between" mb={4}>
              <Text size="sm" c="dimmed">
                {t(`gates.editor.purposes.${gate}`)}
              </Text>
              <CloseButton
                aria-label={t('common.remove', { name: t(`gates.names.${gate}`) })}
                onClick={() => remove(gate)}
              />
            </Group>
            <GateFields {...{ card, gate, gates, change, errorAt }} />
          </Fieldset>
        ))}
        {offered.length > 0 && (
          <Menu position="bottom-start" width="min(26rem, 90vw)">
            <Menu.Target>
              <Button variant="default" me="auto" leftSection={<IconPlus size={16} aria-hidden />}>
                {t('gates.editor.add')}
              </Button>
            </Menu.Target>
            <Menu.Dropdown mah="45vh" style={{ overflowY: 'auto' }}>
              {choices(t('gates.editor.before'), offered.filter(isEntryGate))}
              {choices(
                t('gates.editor.after'),
                offered.filter((gate) => !isEntryGate(gate)),
              )}
            </Menu.Dropdown>
          </Menu>
        )}
      </Section>
    </Card>
  );
}
