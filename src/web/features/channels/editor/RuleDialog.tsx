import { Autocomplete, Checkbox, Group, Radio, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { addChannelRule, ruleKinds, type ChannelRule } from '#contract/channel-content.ts';
import { listCardFilters } from '#contract/learning.ts';
import { listSkills } from '#contract/skills.ts';
import { channelLimits } from '#rules/channels.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

interface Subject {
  kind: ChannelRule['kind'];
  skillId: Pickable<number>[];
}

const subject: Subject = { kind: 'skill', skillId: [] };
const initialValues = {
  ...subject,
  provider: '',
  url: '',
  postsDirectly: false,
  includesEarlier: true,
};

export function RuleDialog({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation();
  const providers = useQuery(queryOf(listCardFilters, {})).data?.providers;
  const form = useApiForm(addChannelRule, {
    initialValues,
    toInput({ skillId: [skill], provider, url, ...rest }) {
      const subjects = {
        skill: { skillId: skill?.id },
        provider: { provider },
        feed: { url: url.trim() },
      };
      return { id, ...rest, ...subjects[rest.kind] };
    },
    onSuccess({ broughtCount: count }) {
      confirmDone(count > 0 ? t('channels.rules.found', { count }) : t('channels.rules.added'));
      onClose();
    },
  });
  const { fields } = form;
  const { kind } = fields.values;

  return (
    <FormDialog
      title={t('channels.rules.add')}
      form={form}
      submitLabel={t('channels.rules.submit')}
      onClose={onClose}
    >
      <Radio.Group label={t('channels.rules.kind')} {...fields.getInputProps('kind')}>
        <Group mt="xs">
          {ruleKinds.map((value) => (
            <Radio key={value} value={value} label={t(`channels.rules.kinds.${value}`)} />
          ))}
        </Group>
      </Radio.Group>
      {kind === 'skill' && (
        <MultiPicker
          name={listSkills.name}
          label={t('channels.rules.skill')}
          placeholder={t('skills.search')}
          error={fields.errors.skillId}
          search={(q) => call(listSkills, { q })}
          detail={({ category }) => category}
          chosen={fields.values.skillId}
          onChange={(chosen) => fields.setFieldValue('skillId', chosen.slice(-1))}
        />
      )}
      {kind === 'provider' && (
        <Autocomplete
          label={t('channels.rules.provider')}
          data={providers}
          limit={20}
          {...fields.getInputProps('provider')}
        />
      )}
      {kind === 'feed' ? (
        <TextInput
          type="url"
          dir="ltr"
          label={t('channels.rules.url')}
          description={t('channels.rules.urlText')}
          {...fields.getInputProps('url')}
        />
      ) : (
        <Checkbox
          label={t('channels.rules.includesEarlier')}
          description={t('channels.rules.includesEarlierText', { max: channelLimits.earlierCards })}
          {...fields.getInputProps('includesEarlier', { type: 'checkbox' })}
        />
      )}
      <Checkbox
        label={t('channels.rules.postsDirectly')}
        description={t('channels.rules.postsDirectlyText')}
        {...fields.getInputProps('postsDirectly', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}
