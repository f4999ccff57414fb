import { Button, Checkbox, CopyButton, Group, Stack, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { createPasswordLink } from '#contract/identity.ts';
import { getPerson, setPersonRoles } from '#contract/people.ts';
import { formatDay, useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Form } from '#web/ui/Form.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';

type Person = OutputOf<typeof getPerson>;

export function PersonDrawer({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getPerson, { id }));
  return (
    <SidePanel title={query.data?.name ?? t('common.loading')} onClose={onClose}>
      <Loaded query={query}>
        {(person) => (
          <Stack gap="xl">
            <Facts
              facts={[
                [t('people.fields.email'), person.email],
                [t('people.fields.employee_id'), person.employeeId],
                [t('people.fields.job_title'), person.jobTitle],
                [t('people.fields.department'), person.department?.name],
                [t('people.fields.manager'), person.manager?.name],
                [t('people.fields.location'), person.location?.name],
                [t('people.fields.status'), t(`people.statuses.${person.status}`)],
                [t('people.fields.hire_date'), person.hireDate && formatDay(person.hireDate)],
                [t('people.fields.leave_date'), person.leaveDate && formatDay(person.leaveDate)],
                ...person.customFields.map((field): [string, string] => [field.name, field.value]),
              ]}
            />
            {person.actions.includes('createPasswordLink') && <PasswordLink id={id} />}
            <Roles key={person.version} person={person} />
          </Stack>
        )}
      </Loaded>
    </SidePanel>
  );
}

function PasswordLink({ id }: { id: number }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const link = useAction(createPasswordLink);
  return (
    <Section title={t('people.signingIn')} description={t('people.linkText')}>
      {link.data ? (
        <Group align="flex-end" wrap="nowrap" gap="xs">
          <TextInput
            flex={1}
            readOnly
            dir="ltr"
            label={t('people.link')}
            description={t('people.linkExpires', { date: date(link.data.expiresAt) })}
            value={link.data.url}
            onFocus={(event) => event.currentTarget.select()}
          />
          <CopyButton value={link.data.url}>
            {({ copied, copy }) => (
              <Button onClick={copy}>{t(copied ? 'common.copied' : 'common.copy')}</Button>
            )}
          </CopyButton>
        </Group>
      ) : (
        <Group>
          <Button variant="default" loading={link.isPending} onClick={() => link.mutate({ id })}>
            {t('people.createLink')}
          </Button>
        </Group>
      )}
    </Section>
  );
}

function Roles({ person: { id, version, roles, actions } }: { person: Person }) {
  const { t } = useTranslation();
  const form = useApiForm(setPersonRoles, {
    initialValues: { roles: roles.filter(({ isHeld }) => isHeld).map(({ key }) => key) },
    toInput: (values) => ({ ...values, id, version }),
    onSuccess: () => confirmDone(t('common.saved')),
  });
  const save = (
    <Group>
      <Button type="submit" loading={form.isPending} disabled={!form.fields.isDirty()}>
        {t('people.saveRoles')}
      </Button>
    </Group>
  );

  return (
    <Section title={t('people.access')}>
      <Form form={form} actions={actions.includes('changeRoles') && save}>
        <Checkbox.Group
          label={t('people.rolesBesidesMember')}
          {...form.fields.getInputProps('roles')}
        >
          <Stack gap="sm" mt="xs">
            {roles.map(({ key, canChange }) => (
              <Checkbox
                key={key}
                value={key}
                disabled={!canChange}
                label={t(`people.roles.${key}.name`, { defaultValue: key })}
                description={t(`people.roles.${key}.text`, { defaultValue: '' })}
              />
            ))}
          </Stack>
        </Checkbox.Group>
      </Form>
    </Section>
  );
}
