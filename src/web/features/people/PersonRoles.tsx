import { Button, Checkbox, Group, Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { setPersonRoles } from '#contract/people.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { Section } from '#web/ui/Page.tsx';
import type { Person } from './person.ts';
import { roleLabel, roleLimit, roleText } from './roles/role-texts.ts';

export function PersonRoles({ person: { id, version, roles, actions } }: { person: Person }) {
  const { t } = useTranslation();
  const form = useApiForm(setPersonRoles, {
    initialValues: { roles: roles.filter(({ isHeld }) => isHeld).map(({ key }) => key) },
    toInput: (values) => ({ ...values, id, version }),
    onSuccess: () => confirmDone(t('common.saved')),
  });
  const mayChange = actions.includes('changeRoles');
  const shown = roles.filter(({ isHeld }) => isHeld || mayChange);
  if (shown.length === 0) return null;

  const save = (
    <Group>
      <Button type="submit" loading={form.isPending} disabled={!form.fields.isDirty()}>
        {t('people.saveRoles')}
      </Button>
    </Group>
  );
  return (
    <Section title={t('people.access')}>
      <Form form={form} actions={mayChange && save}>
        <Checkbox.Group
          label={t('people.rolesBesidesMember')}
          {...form.fields.getInputProps('roles')}
        >
          <Stack gap="sm" mt="xs">
            {shown.map((role) => (
              <Checkbox
                key={role.key}
                value={role.key}
                disabled={!role.canChange}
                label={roleLabel(role)}
                description={joinFacts([roleLimit(role), roleText(role)])}
              />
            ))}
          </Stack>
        </Checkbox.Group>
      </Form>
    </Section>
  );
}
