import type { MediaFile, Picture } from '#contract/media.ts';
import { kindIcons } from './FileLink.tsx';
import { PictureView } from './PictureView.tsx';
import classes from './media.module.css';

interface Props {
  picture: Picture | null;
  file?: MediaFile;
}

/** It has no text of its own, because it stands beside a title. */
export function Thumbnail({ picture, file }: Props) {
  if (picture && (file?.availability ?? 'ready') === 'ready')
    return (
      <PictureView picture={{ ...picture, alt: '' }} width={280} className={classes.thumbnail} />
    );
  const Icon = kindIcons[file?.kind ?? 'other'];
  return (
    <span className={`${classes.placeholder} ${classes.thumbnail}`}>
      <Icon size={36} stroke={1.3} aria-hidden />
    </span>
  );
}
