import { useState } from 'react';
import { dayText, paceIn, planFor, useAssignments, type Props } from './plan.ts';
import { panel, quiet, row } from './styles.ts';

export default function Page({ settings, language, navigate }: Props) {
  const [pace, setPace] = useState(paceIn(settings));
  const { items: assignments, failure } = useAssignments();
  if (failure)
    return (
      <p dir="auto" style={panel}>
        {failure}
      </p>
    );
  if (!assignments) return <div aria-busy />;
  if (assignments.length === 0)
    return (
      <p dir="auto" style={panel}>
        You have nothing assigned.
      </p>
    );

  return (
    <div lang="en" dir="ltr" style={{ ...panel, maxWidth: 760 }}>
      <label style={{ display: 'grid', gap: 4, marginBlockEnd: 16, fontWeight: 600 }}>
        {`Minutes a day: ${pace}`}
        <input
          type="range"
          min={5}
          max={60}
          step={5}
          value={pace}
          style={{ accentColor: 'var(--mantine-primary-color-filled)' }}
          onChange={(event) => setPace(event.currentTarget.valueAsNumber)}
        />
      </label>
      <ol style={{ margin: 0, padding: 0 }}>
        {planFor(assignments, pace).map(({ id, card, minutes, day }) => (
          <li key={id} style={row}>
            <a
              href={`/insights/${card.slug}`}
              style={{ color: 'var(--mantine-color-anchor)' }}
              onClick={(event) => {
                event.preventDefault();
                navigate(event.currentTarget.pathname);
              }}
            >
              {card.title}
            </a>
            <span
              style={quiet}
            >{`${minutes} min, finished ${dayText(day, language.startsWith('en') ? language : 'en')}`}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
