import { Input } from '@mantine/core';
import { Link, RichTextEditor } from '@mantine/tiptap';
import '@mantine/tiptap/styles.css';
import { Image } from '@tiptap/extension-image';
import { TableKit } from '@tiptap/extension-table';
import { useEditor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { useTranslation } from 'react-i18next';
import { stockImageOrigin } from '#rules/media.ts';
import { Embed } from './embed-node.ts';
import { InsertControls } from './InsertControls.tsx';
import type { PartEditorProps } from './kinds.ts';
import classes from './RichText.module.css';

const extensions = [
  StarterKit.configure({ link: false, heading: { levels: [2, 3, 4] } }),
  Link.configure({ openOnClick: false }),
  TableKit,
  // A picture pasted from another site would be dropped on saving, so it is not taken in.
  Image.extend({
    parseHTML: () =>
      ['/api/v1/files/', '/api/v1/default-images/', `${stockImageOrigin}/`].map((start) => ({
        tag: `img[src^="${start}"]`,
      })),
    addInputRules: () => [],
  }),
  Embed,
];

/** Edits a card's `body`. */
export function BodyEditor({
  fields,
  set,
  errorAt,
  label,
  isTall,
}: PartEditorProps & { label: string; isTall?: boolean }) {
  const { t } = useTranslation();
  const error = errorAt('body');
  const editor = useEditor({
    extensions,
    content: fields.body,
    shouldRerenderOnTransaction: true,
    editorProps: {
      // The page's own title is its one h1.
      transformPastedHTML: (html) => html.replaceAll(/<(\/?)h1\b/gi, '<$1h2'),
      attributes: {
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': label,
        'aria-invalid': String(Boolean(error)),
        dir: 'auto',
        style: `min-height: ${isTall ? 22 : 6}rem`,
      },
    },
    onUpdate: (update) => set({ body: update.editor.isEmpty ? '' : update.editor.getHTML() }),
  });

  return (
    <Input.Wrapper label={label} labelElement="div" error={error}>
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
          <InsertControls editor={editor} />
        </RichTextEditor.Toolbar>
        <RichTextEditor.Content className={classes.text} />
      </RichTextEditor>
    </Input.Wrapper>
  );
}
