import { Menu, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { RichTextEditor } from '@mantine/tiptap';
import { IconMovie, IconPhoto, IconTable } from '@tabler/icons-react';
import type { Editor, JSONContent } from '@tiptap/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Picture } from '#contract/media.ts';
import { embedUrl } from '#rules/embeds.ts';
import { ImageDialog } from '#web/entities/media/ImageDialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';

const tableCommands = [
  'addRowAfter',
  'addColumnAfter',
  'deleteRow',
  'deleteColumn',
  'deleteTable',
] as const;

/** The toolbar's buttons for pictures, embeds and tables. */
export function InsertControls({ editor }: { editor: Editor }) {
  const { t } = useTranslation();
  const [isPicking, picking] = useDisclosure();
  const [isEmbedding, embedding] = useDisclosure();
  const named = (label: string) => ({ 'aria-label': label, title: label });
  const insert = (...content: JSONContent[]) =>
    editor
      .chain()
      .focus()
      .insertContent([...content, { type: 'paragraph' }])
      .run();

  function insertPicture({ url, alt, fileId, credit }: Picture) {
    picking.close();
    const image = { type: 'image', attrs: { src: fileId ? `${url}?width=1280` : url, alt } };
    if (!credit) return insert(image);
    const text = t('content.photoCredit', { name: credit.name });
    const marks = [{ type: 'link', attrs: { href: credit.url } }];
    return insert(image, { type: 'paragraph', content: [{ type: 'text', text, marks }] });
  }

  return (
    <RichTextEditor.ControlsGroup>
      <RichTextEditor.Control {...named(t('content.addPicture'))} onClick={picking.open}>
        <IconPhoto size={16} stroke={1.5} aria-hidden />
      </RichTextEditor.Control>
      <RichTextEditor.Control {...named(t('content.addEmbed'))} onClick={embedding.open}>
        <IconMovie size={16} stroke={1.5} aria-hidden />
      </RichTextEditor.Control>
      <Menu returnFocus={false}>
        <Menu.Target>
          <RichTextEditor.Control {...named(t('content.table.menu'))}>
            <IconTable size={16} stroke={1.5} aria-hidden />
          </RichTextEditor.Control>
        </Menu.Target>
        <Menu.Dropdown>
          {editor.isActive('table') ? (
            tableCommands.map((command) => (
              <Menu.Item key={command} onClick={() => editor.chain().focus()[command]().run()}>
                {t(`content.table.${command}`)}
              </Menu.Item>
            ))
          ) : (
            <Menu.Item onClick={() => editor.chain().focus().insertTable().run()}>
              {t('content.table.insert')}
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      {isPicking && <ImageDialog onPick={insertPicture} onClose={picking.close} />}
      {isEmbedding && (
        <EmbedDialog
          onAdd={(attrs) => insert({ type: 'embed', attrs })}
          onClose={embedding.close}
        />
      )}
    </RichTextEditor.ControlsGroup>
  );
}

function EmbedDialog({
  onAdd,
  onClose,
}: {
  onAdd: (embed: { src: string; title: string }) => void;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const [address, setAddress] = useState('');
  const [title, setTitle] = useState('');
  const [wasTried, setTried] = useState(false);
  const src = embedUrl(address);

  function submit() {
    setTried(true);
    if (!src) return;
    onClose();
    onAdd({ src, title });
  }

  return (
    <FormDialog
      title={t('content.addEmbed')}
      form={{ error: undefined, isPending: false, submit }}
      submitLabel={t('content.embed')}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        type="url"
        dir="ltr"
        label={t('content.url')}
        description={t('content.embedText')}
        error={wasTried && !src && t('content.notEmbeddable')}
        value={address}
        onChange={(event) => setAddress(event.currentTarget.value)}
      />
      <TextInput
        dir="auto"
        label={t('content.embedTitle')}
        description={t('content.embedTitleText')}
        value={title}
        onChange={(event) => setTitle(event.currentTarget.value)}
      />
    </FormDialog>
  );
}
