import type { Highlights } from '#contract/search.ts';
import classes from './Highlighted.module.css';

export function Highlighted({ text, highlights }: { text: string; highlights: Highlights }) {
  return (
    <>
      {highlights.flatMap(({ start, end }, at) => [
        text.slice(highlights[at - 1]?.end ?? 0, start),
        <mark key={start} className={classes.mark}>
          {text.slice(start, end)}
        </mark>,
      ])}
      {text.slice(highlights.at(-1)?.end ?? 0)}
    </>
  );
}
