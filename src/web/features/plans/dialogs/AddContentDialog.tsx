import { Group, NativeSelect, SegmentedControl, Stack, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { findPlanContent, type PlannedSkill, suggestPlanContent } from '#contract/plans.ts';
import { usePriorities } from '#web/entities/assignment/PriorityBadge.tsx';
import { CardCover } from '#web/entities/card/CardCover.tsx';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { call } from '#web/lib/api.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { ChoiceCard } from '#web/ui/ChoiceCard.tsx';
import { SearchDialog } from '#web/ui/SearchDialog.tsx';
import { type StepProps, useChange } from '../step/step-props.ts';

/** Whether a manager recommends or assigns, and on which terms. */
function useAssignment() {
  const { t } = useTranslation();
  const { visible, labelOf } = usePriorities();
  const [way, setWay] = useState('recommend');
  const [priority, setPriority] = useState(
    visible.find((one) => one === 'recommended') ?? visible[0],
  );
  const [dueDate, setDueDate] = useState('');
  const fields = (
    <Stack gap="xs">
      <SegmentedControl
        aria-label={t('plans.addContent.way')}
        value={way}
        onChange={setWay}
        data={[
          { value: 'recommend', label: t('plans.addContent.recommend') },
          { value: 'assign', label: t('plans.addContent.assign') },
        ]}
      />
      {way === 'assign' && (
        <Group grow align="flex-end">
          <NativeSelect
            label={t('assigning.priority')}
            data={visible.map((value) => ({ value, label: labelOf(value) }))}
            value={priority}
            onChange={(event) => setPriority(visible[event.currentTarget.selectedIndex])}
          />
          <TextInput
            type="date"
            label={t('plans.addContent.dueDate')}
            value={dueDate}
            onChange={(event) => setDueDate(event.currentTarget.value)}
          />
        </Group>
      )}
    </Stack>
  );
  return { fields, assignment: way === 'assign' ? { priority, dueDate: dueDate || null } : null };
}

/** The owner adds content, and anyone with whom the plan is shared suggests it. */
export function AddContentDialog(
  props: StepProps & { planned: PlannedSkill; onClose: () => void },
) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  const { plan, step, planned, onClose } = props;
  const { fields, assignment } = useAssignment();
  const adding = useChange(plan, onClose);
  const suggest = useAction(suggestPlanContent, (_, input) => {
    confirmDone(t(`plans.addContent.${input.assignment ? 'assigned' : 'recommended'}`, plan.owner));
    onClose();
  });
  const about = { id: plan.id, skillId: planned.skill.id };

  function pick(cardId: number) {
    const content = { roleId: step.role.id, skillId: about.skillId, cardId };
    if (plan.isShared) suggest.mutate({ id: plan.id, ...content, assignment });
    else adding.change({ type: 'addContent', ...content });
  }
  const isTaken = (id: number) =>
    planned.contents.some(
      ({ cardId, status }) =>
        cardId === id && (assignment ? status === 'ASSIGNED' : status !== 'REMOVED'),
    );

  return (
    <SearchDialog
      title={t('plans.addContent.title', { name: planned.skill.name })}
      searchLabel={t('assigning.searchLibrary')}
      noneText={t('plans.addContent.none')}
      header={plan.actions.includes('assign') && fields}
      queryKey={[findPlanContent.name, about]}
      search={(q) => call(findPlanContent, { ...about, q, pageSize: 8 })}
      onClose={onClose}
    >
      {(card) => (
        <ChoiceCard
          key={card.id}
          picture={<CardCover card={card} size="small" />}
          title={card.title}
          text={joinFacts([
            typeAndDuration(card),
            isTaken(card.id)
              ? t('plans.inPlan')
              : card.raisesTo
                ? t('plans.addContent.raises', { level: nameOf(card.raisesTo) })
                : t('plans.addContent.noRaise'),
          ])}
          isDisabled={isTaken(card.id) || adding.isPending || suggest.isPending}
          onClick={() => pick(card.id)}
        />
      )}
    </SearchDialog>
  );
}
