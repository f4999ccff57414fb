import { Button, Group, Input, Stack } from '@mantine/core';
import { IconPhoto } from '@tabler/icons-react';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Picture } from '#contract/media.ts';
import { pictureRules } from '#rules/media.ts';
import { ImageDialog } from './ImageDialog.tsx';
import { PictureCredit, PictureView } from './PictureView.tsx';

interface Props {
  label: string;
  error?: ReactNode;
  /** False for a picture that is shown whole, at any size. */
  isCover?: boolean;
  objectType?: string;
  value: Picture | null;
  onChange: (picture: Picture | null) => void;
}

export function PictureField({ label, error, isCover = true, objectType, value, onChange }: Props) {
  const { t } = useTranslation();
  const id = useId();
  const [isChoosing, setIsChoosing] = useState(false);
  const { preview } = pictureRules;

  return (
    <Input.Wrapper
      id={id}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role
      role="group"
      aria-labelledby={`${id}-label`}
      labelElement="div"
      label={label}
      error={error}
    >
      <Group my={6} gap="sm">
        {value && (
          <PictureView
            picture={value}
            width={preview.width}
            style={{ ...preview, borderRadius: 8, objectFit: isCover ? 'cover' : 'contain' }}
          />
        )}
        <Stack gap={4}>
          <Group gap="xs">
            <Button
              variant="default"
              leftSection={<IconPhoto size={16} aria-hidden />}
              onClick={() => setIsChoosing(true)}
            >
              {t(value ? 'media.changeImage' : 'media.chooseImage')}
            </Button>
            {value && (
              <Button variant="subtle" px="xs" onClick={() => onChange(null)}>
                {t('media.removeImage')}
              </Button>
            )}
          </Group>
          {value && <PictureCredit picture={value} />}
        </Stack>
      </Group>
      {isChoosing && (
        <ImageDialog
          isCover={isCover}
          objectType={objectType}
          onClose={() => setIsChoosing(false)}
          onPick={(picture) => {
            onChange(picture);
            setIsChoosing(false);
          }}
        />
      )}
    </Input.Wrapper>
  );
}
