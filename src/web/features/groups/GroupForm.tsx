import {
  Alert,
  Button,
  Card,
  Group as Row,
  Radio,
  Stack,
  Switch,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { previewGroupRule } from '#contract/group-rules.ts';
import {
  createGroup,
  deleteGroup,
  getGroup,
  groupAccesses,
  groupPostings,
  updateGroup,
  type Group,
} from '#contract/groups.ts';
import { paths } from '#rules/paths.ts';
import { PictureField } from '#web/entities/media/PictureField.tsx';
import { call } from '#web/lib/api.ts';
import { confirmDone, queryClient, queryOf, reportFailure } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Form } from '#web/ui/Form.tsx';
import { afterSaving, UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { draftOf, ruleOf } from './rule-draft.ts';
import { RuleEditor } from './RuleEditor.tsx';
import { RulePreview } from './RulePreview.tsx';

const valuesOf = (group: Group | undefined) => ({
  name: group?.name ?? '',
  description: group?.description ?? '',
  cover: group?.cover ?? null,
  access: group?.access ?? 'open',
  posting: group?.posting ?? 'members',
  hasRule: group?.hasRule ?? false,
  rule: draftOf(group),
  version: group?.version ?? 0,
});

export function GroupForm({ group }: { group?: Group }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const isAdministrator = useCanUse()(previewGroupRule);
  const form = useApiForm(group ? updateGroup : createGroup, {
    initialValues: valuesOf(group),
    toInput: ({ hasRule, rule, ...values }) => ({
      ...values,
      id: group?.id ?? 0,
      rule: isAdministrator ? (hasRule ? ruleOf(rule) : null) : undefined,
    }),
    onSuccess(saved) {
      confirmDone(t(group ? 'common.saved' : 'groups.created'));
      queryClient.setQueryData(queryOf(getGroup, { id: saved.slug }).queryKey, saved);
      return navigate(paths.group(saved), afterSaving);
    },
  });
  const { values, getInputProps: field } = form.fields;
  const isAccessFixed = !isAdministrator && (group?.access === 'mandatory' || group?.hasRule);
  const accesses = groupAccesses.filter(
    (access) =>
      isAdministrator || (isAccessFixed ? access === group?.access : access !== 'mandatory'),
  );

  return (
    <Form
      form={form}
      actions={
        <Row justify="flex-end">
          {group?.actions.includes('delete') && <DeleteGroup group={group} />}
          <Button type="submit" loading={form.isPending}>
            {t(group ? 'common.saveChanges' : 'groups.create')}
          </Button>
        </Row>
      }
    >
      <UnsavedChanges isDirty={form.fields.isDirty()} />
      <Card>
        <Stack>
          <TextInput label={t('people.fields.full_name')} dir="auto" {...field('name')} />
          <Textarea
            label={t('groups.description')}
            description={t('groups.descriptionText')}
            autosize
            minRows={2}
            dir="auto"
            {...field('description')}
          />
          <PictureField
            label={t('channels.form.cover')}
            error={form.fields.errors.cover}
            value={values.cover}
            onChange={(cover) => form.fields.setFieldValue('cover', cover)}
          />
          <Radio.Group label={t('groups.access')} {...field('access')}>
            <Stack gap="sm" mt="xs">
              {accesses.map((access) => (
                <Radio
                  key={access}
                  value={access}
                  label={t(`groups.accesses.${access}`)}
                  description={t(`groups.accessTexts.${access}`)}
                />
              ))}
            </Stack>
          </Radio.Group>
          {group && group.access !== 'open' && values.access === 'open' && (
            <Alert color="orange">{t('groups.openingText')}</Alert>
          )}
          <Radio.Group label={t('groups.posting')} {...field('posting')}>
            <Stack gap="sm" mt="xs">
              {groupPostings.map((posting) => (
                <Radio key={posting} value={posting} label={t(`groups.postings.${posting}`)} />
              ))}
            </Stack>
          </Radio.Group>
        </Stack>
      </Card>

      {isAdministrator && (
        <Card>
          <Stack>
            <Switch
              label={t('rules.use')}
              description={t('rules.useText')}
              {...field('hasRule', { type: 'checkbox' })}
            />
            {group?.hasRule && !values.hasRule && <Alert color="blue">{t('rules.removing')}</Alert>}
            {values.hasRule && (
              <>
                <RuleEditor
                  draft={values.rule}
                  showsErrors={Boolean(form.fields.errors.rule)}
                  onChange={(rule) => form.fields.setFieldValue('rule', rule)}
                />
                <RulePreview
                  rule={ruleOf(values.rule)}
                  groupId={group?.id}
                  isMandatory={values.access === 'mandatory'}
                />
              </>
            )}
          </Stack>
        </Card>
      )}
    </Form>
  );
}

function DeleteGroup({ group: { id, name, membersCount } }: { group: Group }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [isAsking, asking] = useDisclosure();
  // Not `useAction`, which would fetch the deleted group again before leaving its page.
  const remove = useMutation({
    mutationFn: () => call(deleteGroup, { id }),
    onError: reportFailure,
    async onSuccess() {
      confirmDone(t('groups.deleted', { name }));
      await queryClient.invalidateQueries({ refetchType: 'none' });
      await navigate(paths.groups, afterSaving);
    },
  });

  return (
    <>
      <Button variant="subtle" color="red" me="auto" onClick={asking.open}>
        {t('groups.delete')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('groups.deleteTitle', { name })}
          text={t('groups.deleteText', { count: membersCount })}
          confirmLabel={t('groups.delete')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={asking.close}
        />
      )}
    </>
  );
}
