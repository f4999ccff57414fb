import { Anchor, Text } from '@mantine/core';
import { IconPhotoOff } from '@tabler/icons-react';
import { decode, isBlurhashValid } from 'blurhash';
import { useMemo, useState, type CSSProperties } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import type { Picture } from '#contract/media.ts';
import { fittingWidth, stockSiteOrigin, withReferral } from '#rules/media.ts';
import classes from './media.module.css';

/** Unsplash's own parameters must stay on the address, since it counts views by them. */
function sourceOf({ source, url }: Picture, wanted: number): string {
  const width = fittingWidth(wanted);
  if (source !== 'stock') return `${url}?width=${width}`;
  return `${url}${url.includes('?') ? '&' : '?'}w=${width}&fit=max&auto=format&q=80`;
}

function blurredBackground(hash: string | null): string | undefined {
  if (!hash || !isBlurhashValid(hash).result) return undefined;
  const side = 16;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pixels = new Uint8ClampedArray(decode(hash, side, side));
  canvas.getContext('2d')?.putImageData(new ImageData(pixels, side), 0, 0);
  return `url(${canvas.toDataURL()})`;
}

interface Props {
  picture: Picture;
  /** The widest that it is shown, in CSS pixels. */
  width: number;
  className?: string;
  style?: CSSProperties;
}

export function PictureView({ picture, width, className = '', style }: Props) {
  const { t } = useTranslation();
  const source = sourceOf(picture, width * Math.min(window.devicePixelRatio, 2));
  const blurred = useMemo(() => blurredBackground(picture.blurHash), [picture.blurHash]);
  const [outcome, setOutcome] = useState<{ source: string; isBroken: boolean }>();
  const isLoading = outcome?.source !== source;

  if (!isLoading && outcome.isBroken)
    return (
      <span className={`${classes.placeholder} ${className}`} style={style}>
        <IconPhotoOff
          size={24}
          stroke={1.4}
          // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role
          role="img"
          aria-label={picture.alt || t('media.brokenPicture')}
        />
      </span>
    );
  return (
    <img
      src={source}
      alt={picture.alt}
      loading="lazy"
      className={`${classes.picture} ${className}`}
      // The blur would otherwise show through a transparent picture.
      style={{ backgroundImage: isLoading ? blurred : undefined, ...style }}
      onLoad={() => setOutcome({ source, isBroken: false })}
      onError={() => setOutcome({ source, isBroken: true })}
    />
  );
}

const outsideLink = (href: string) => (
  <Anchor href={href} target="_blank" rel="noopener" inherit c="inherit" underline="always" />
);

/** Unsplash's terms ask for this wherever one of its photos is shown. */
export function PictureCredit({ picture: { credit } }: { picture: Picture }) {
  if (!credit) return null;
  return (
    <Text size="xs" c="dimmed">
      <Trans
        i18nKey="media.credit"
        components={{
          photographer: <Photographer {...credit} />,
          site: outsideLink(withReferral(stockSiteOrigin)),
        }}
      />
    </Text>
  );
}

/** The name is not passed through the translation, where it could be read as markup. */
function Photographer({ name, url }: { name: string; url: string }) {
  return (
    <Anchor href={url} target="_blank" rel="noopener" inherit c="inherit" underline="always">
      <bdi>{name}</bdi>
    </Anchor>
  );
}
