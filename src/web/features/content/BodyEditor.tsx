import { Input } from '@mantine/core';
import { Link, RichTextEditor } from '@mantine/tiptap';
import '@mantine/tiptap/styles.css';
import { TableKit } from '@tiptap/extension-table';
import { useEditor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const extensions = [
  StarterKit.configure({ link: false, heading: { levels: [2, 3, 4] } }),
  Link.configure({ openOnClick: false }),
  TableKit,
];

export function BodyEditor({
  initialValue,
  error,
  onChange,
}: {
  initialValue: string;
  error: ReactNode;
  onChange: (html: string) => void;
}) {
  const { t } = useTranslation();
  const editor = useEditor({
    extensions,
    content: initialValue,
    shouldRerenderOnTransaction: true,
    editorProps: {
      // The page's own title is its one h1.
      transformPastedHTML: (html) => html.replaceAll(/<(\/?)h1\b/gi, '<$1h2'),
      attributes: {
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': t('content.body'),
        'aria-invalid': String(Boolean(error)),
        dir: 'auto',
        style: 'min-height: 14rem',
      },
    },
    onUpdate: (update) => onChange(update.editor.getHTML()),
  });

  return (
    <Input.Wrapper label={t('content.body')} labelElement="div" error={error}>
      <RichTextEditor
        editor={editor}
        variant="subtle"
        my={4}
        labels={t('content.editor', { returnObjects: true })}
      >
        <RichTextEditor.Toolbar>
          <RichTextEditor.ControlsGroup>
            <RichTextEditor.Bold />
            <RichTextEditor.Italic />
            <RichTextEditor.Code />
          </RichTextEditor.ControlsGroup>
          <RichTextEditor.ControlsGroup>
            <RichTextEditor.H2 />
            <RichTextEditor.H3 />
          </RichTextEditor.ControlsGroup>
          <RichTextEditor.ControlsGroup>
            <RichTextEditor.BulletList />
            <RichTextEditor.OrderedList />
            <RichTextEditor.Blockquote />
          </RichTextEditor.ControlsGroup>
          <RichTextEditor.ControlsGroup>
            <RichTextEditor.Link />
            <RichTextEditor.Unlink />
          </RichTextEditor.ControlsGroup>
        </RichTextEditor.Toolbar>
        <RichTextEditor.Content />
      </RichTextEditor>
    </Input.Wrapper>
  );
}
