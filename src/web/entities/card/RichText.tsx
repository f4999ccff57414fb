import { Typography } from '@mantine/core';
import classes from './RichText.module.css';

/** HTML that the server has sanitised. */
export function RichText({ html, language }: { html: string; language?: string | null }) {
  return (
    html !== '' && (
      <Typography
        className={classes.text}
        lh={1.7}
        lang={language ?? undefined}
        dir="auto"
        dangerouslySetInnerHTML={{ __html: html }}
      />
    )
  );
}
