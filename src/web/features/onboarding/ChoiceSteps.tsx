import { Alert, Box, Button, Group, Stack, Text } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { joinGroup, leaveGroup, listGroups, type GroupSummary } from '#contract/groups.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { listMySkills } from '#contract/skills.ts';
import { Goals } from '#web/entities/skill/Goals.tsx';
import { OwnLevelSelect } from '#web/entities/skill/OwnLevelSelect.tsx';
import { SkillPicker } from '#web/entities/skill/SkillPicker.tsx';
import { call } from '#web/lib/api.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { Form } from '#web/ui/Form.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { useFinish, type StepProps } from './step.ts';

async function searchRoles(q: string) {
  const { items } = await call(listJobRoles, { q, sort: 'title' });
  return { items: items.map((role) => ({ ...role, name: role.title })) };
}

export function RoleStep({ state: { role, suggestedRoles }, finish, buttons }: StepProps) {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<Pickable<number> | undefined>(role ?? undefined);
  const form = useFinish(() => finish(chosen?.id));
  const others = suggestedRoles.filter(({ id }) => id !== chosen?.id);

  return (
    <Form form={form} actions={buttons(form.isPending)}>
      {role?.isFixed ? (
        <Alert title={role.name}>{t('onboarding.roleIsFixed')}</Alert>
      ) : (
        <>
          <MultiPicker
            name="role"
            label={t('onboarding.role')}
            placeholder={t('onboarding.searchRoles')}
            search={searchRoles}
            detail={({ family }) => family}
            chosen={chosen ? [chosen] : []}
            onChange={(roles) => setChosen(roles.at(-1))}
          />
          {others.length > 0 && (
            <Group gap="xs">
              <Text size="sm" c="dimmed" w="100%">
                {t('onboarding.byJobTitle')}
              </Text>
              {others.map((other) => (
                <Button
                  key={other.id}
                  variant="default"
                  size="xs"
                  maw="100%"
                  onClick={() => setChosen(other)}
                >
                  {other.name}
                </Button>
              ))}
            </Group>
          )}
        </>
      )}
    </Form>
  );
}

export function SkillsStep({ state, finish, buttons }: StepProps) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listMySkills, { sort: 'name', pageSize: 200 }));
  const [added, setAdded] = useState<Pickable<number>[]>([]);
  const form = useFinish(() => finish());

  return (
    <Loaded query={query}>
      {({ items: held }) => {
        const skills = [
          ...new Map(
            [...added, ...state.suggestedSkills, ...held].map((skill) => [skill.id, skill]),
          ).values(),
        ];
        return (
          <Form form={form} actions={buttons(form.isPending)}>
            <SkillPicker
              label={t(skills.length > 0 ? 'onboarding.addSkill' : 'skills.add')}
              chosenIds={skills.map(({ id }) => id)}
              onPick={(skill) => setAdded([skill, ...added])}
            />
            <div className="divided">
              {skills.map((skill) => (
                <Group key={skill.id} py={6} wrap="nowrap">
                  <Text size="sm" fw={600} flex={1} dir="auto">
                    {skill.name}
                  </Text>
                  <OwnLevelSelect
                    skill={skill}
                    evidence={held.find(({ id }) => id === skill.id)?.evidence ?? []}
                  />
                </Group>
              ))}
            </div>
          </Form>
        );
      }}
    </Loaded>
  );
}

export function GoalsStep({ state, finish, buttons }: StepProps) {
  const form = useFinish(() => finish());
  return (
    <Form form={form} actions={buttons(form.isPending)}>
      <Goals suggested={state.suggestedSkills} />
    </Form>
  );
}

export function GroupsStep({ finish, buttons }: StepProps) {
  const query = useQuery(queryOf(listGroups, { access: 'open', sort: 'size', pageSize: 8 }));
  // Joining makes a group larger, and it must not jump up the list for that.
  const groups = query.data?.items.toSorted((a, b) => a.name.localeCompare(b.name)) ?? [];
  const form = useFinish(() => finish());
  return (
    <Loaded query={query}>
      {() => (
        <Form form={form} actions={buttons(form.isPending)}>
          <Stack gap={0} className="divided">
            {groups.map((group) => (
              <GroupRow key={group.id} group={group} />
            ))}
          </Stack>
        </Form>
      )}
    </Loaded>
  );
}

function GroupRow({ group: { id, name, description, isMember } }: { group: GroupSummary }) {
  const { t } = useTranslation();
  const join = useAction(joinGroup);
  const leave = useAction(leaveGroup);
  return (
    <Group py="sm" wrap="nowrap">
      <Box flex={1} miw={0}>
        <Text size="sm" fw={600} dir="auto">
          {name}
        </Text>
        <Text size="sm" c="dimmed" lineClamp={2} dir="auto">
          {description}
        </Text>
      </Box>
      <Button
        size="xs"
        flex="none"
        variant={isMember ? 'light' : 'default'}
        aria-label={t(isMember ? 'onboarding.joinedGroup' : 'onboarding.joinGroup', { name })}
        aria-pressed={isMember}
        leftSection={isMember && <IconCheck size={14} aria-hidden />}
        loading={join.isPending || leave.isPending}
        onClick={() => (isMember ? leave : join).mutate({ id })}
      >
        {t(isMember ? 'onboarding.joined' : 'onboarding.join')}
      </Button>
    </Group>
  );
}
