import type { ComponentProps } from 'react';
import type { Picture } from '#contract/media.ts';
import { Cover } from '#web/ui/Cover.tsx';
import { PictureView } from './PictureView.tsx';
import classes from '#web/ui/Cover.module.css';

const widths = { small: 160, wide: 640 };

/** The picture that was chosen, or else a generated one. */
export function CoverPicture({
  picture,
  ...generated
}: ComponentProps<typeof Cover> & { picture: Picture | null }) {
  if (!picture) return <Cover {...generated} />;
  const { size } = generated;
  const className = `${classes.photo} ${classes[size]}`;
  return <PictureView picture={picture} width={widths[size]} className={className} />;
}
