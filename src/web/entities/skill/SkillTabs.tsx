import { useTranslation } from 'react-i18next';
import { listDirectorySkills } from '#contract/skill-directory.ts';
import { getSkillsGraph } from '#contract/skills-graph.ts';
import { declareSkill } from '#contract/skills.ts';
import { paths } from '#rules/paths.ts';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';

/** The pages about skills, one's own first. */
export function SkillTabs() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const tabs = [
    { to: paths.mySkills, label: t('passport.tabs.skills') },
    canUse(declareSkill) && { to: paths.updateSkills, label: t('passport.tabs.update') },
    { to: paths.passport, label: t('passport.tabs.passport') },
    canUse(listDirectorySkills) && {
      to: paths.skillsDirectory,
      label: t('passport.tabs.directory'),
    },
    canUse(getSkillsGraph) && { to: paths.skillsGraph(), label: t('passport.tabs.graph') },
  ];
  return <LinkTabs label={t('nav.mySkills')} tabs={tabs.filter((tab) => tab !== false)} scrolls />;
}
