import { dayText, paceIn, planFor, useAssignments, type Props } from './plan.ts';
import { panel } from './styles.ts';

export default function Widget({ settings, language }: Props) {
  const pace = paceIn(settings);
  const { items: assignments, failure } = useAssignments();
  if (failure)
    return (
      <p dir="auto" style={panel}>
        {failure}
      </p>
    );
  if (!assignments) return <div aria-busy />;

  const last = planFor(assignments, pace).at(-1);
  return (
    <p lang="en" dir="ltr" style={panel}>
      {last
        ? `At ${pace} minutes a day, you finish your assignments ${dayText(last.day, language.startsWith('en') ? language : 'en')}.`
        : 'You have nothing assigned.'}
    </p>
  );
}
