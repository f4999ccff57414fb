import { useTranslation } from 'react-i18next';
import { declareSkill, undeclareSkill, type SkillEvidence } from '#contract/skills.ts';
import { useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { LevelSelect } from './levels.tsx';

/** Sets, changes or takes back the level that the person says they have. */
export function OwnLevelSelect({
  skill,
  evidence,
  label,
}: {
  label?: string;
  skill: { id: number; name: string };
  evidence: SkillEvidence[];
}) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const declare = useAction(declareSkill);
  const undeclare = useAction(undeclareSkill);
  if (!canUse(declareSkill)) return null;

  const stored = evidence.find(({ source }) => source === 'declared')?.level ?? 0;
  return (
    <LevelSelect
      size="xs"
      w={140}
      label={label}
      aria-label={t('skills.ownLevelIn', { skill: skill.name })}
      noneLabel={t('skills.notDeclared')}
      value={declare.isPending ? declare.variables.level : undeclare.isPending ? 0 : stored}
      onChange={(level) =>
        level > 0
          ? declare.mutate({ skillId: skill.id, level })
          : undeclare.mutate({ skillId: skill.id })
      }
    />
  );
}
