import { Box, Button, Flex, Group, Stack, Tabs, Textarea } from '@mantine/core';
import { useState, type ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '#web/ui/Form.tsx';
import { GroupsTab, LineTab, PeopleTab, SecondaryTab } from './AudienceTabs.tsx';
import { Chosen } from './Chosen.tsx';
import { CurrentlyAssigned, CurrentlyRecurring, CurrentlyShared } from './Current.tsx';
import { hasAudience, type Action, type Fields, type SentCard } from './draft.ts';
import { RecurringTab } from './RecurringTab.tsx';
import { useTabs } from './tabs.ts';
import { Terms } from './Terms.tsx';
import classes from './dialog.module.css';

interface Props {
  action: Action;
  card: SentCard;
  /** From `useApiForm`. */
  form: ComponentProps<typeof Form>['form'] & { fields: Fields; isPending: boolean };
  onClose: () => void;
}

/** The first step. What is chosen on any tab adds up beside them. */
export function Compose({ action, card, form, onClose }: Props) {
  const { t } = useTranslation();
  const tabs = useTabs(action, card);
  const [chosenTab, setTab] = useState<string | null>(null);
  const tab = tabs.find((one) => one === chosenTab) ?? tabs[0] ?? 'people';
  const { fields } = form;
  const Current = action === 'assign' ? CurrentlyAssigned : CurrentlyShared;
  const panels = {
    people: <PeopleTab action={action} fields={fields} />,
    groups: <GroupsTab action={action} fields={fields} />,
    line: <LineTab action={action} fields={fields} />,
    secondary: <SecondaryTab action={action} fields={fields} />,
    current: <Current cardId={card.id} />,
    recurring: (
      <Stack>
        <RecurringTab fields={fields} />
        <CurrentlyRecurring cardId={card.id} />
      </Stack>
    ),
  };

  return (
    <Form
      form={form}
      actions={
        <Group justify="flex-end" className={classes.footer}>
          <Button variant="default" onClick={onClose}>
            {t('common.cancel')}
          </Button>
          <Button type="submit" loading={form.isPending} disabled={!hasAudience(fields.values)}>
            {t('assigning.review')}
          </Button>
        </Group>
      }
    >
      <Tabs value={tab} onChange={setTab}>
        <div className={classes.tabs}>
          <Tabs.List w="max-content" miw="100%">
            {tabs.map((one) => (
              <Tabs.Tab key={one} value={one} px="sm">
                {t(one === 'current' ? `assigning.current.${action}` : `assigning.tabs.${one}`)}
              </Tabs.Tab>
            ))}
          </Tabs.List>
        </div>
        <Flex direction={{ base: 'column', sm: 'row' }} gap="lg">
          <Box flex={1} miw={0} mih={{ sm: 400 }}>
            {tabs.map((one) => (
              <Tabs.Panel key={one} value={one}>
                {one === tab && panels[one]}
              </Tabs.Panel>
            ))}
          </Box>
          <Stack className={classes.terms} w={{ sm: 300, md: 400 }} gap="sm">
            <Chosen fields={fields} />
            {action === 'assign' && <Terms fields={fields} />}
            <Textarea
              label={t('assignments.message')}
              description={t('assignments.messageText')}
              autosize
              minRows={2}
              dir="auto"
              {...fields.getInputProps('message')}
            />
          </Stack>
        </Flex>
      </Tabs>
    </Form>
  );
}
