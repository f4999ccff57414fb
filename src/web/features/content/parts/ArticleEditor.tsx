import { useTranslation } from 'react-i18next';
import { BodyEditor } from '#web/entities/card/BodyEditor.tsx';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';

export default function ArticleEditor(props: PartEditorProps) {
  const { t } = useTranslation();
  return <BodyEditor {...props} label={t('content.body')} isTall />;
}
