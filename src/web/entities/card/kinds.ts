import {
  IconCertificate,
  IconChalkboardTeacher,
  IconChartBar,
  IconChecklist,
  IconCloudShare,
  IconDeviceTv,
  IconFileText,
  IconHeadphones,
  IconMap2,
  IconPackage,
  IconPaperclip,
  IconRoute,
  IconTool,
  IconVideo,
  IconWorld,
  type Icon,
} from '@tabler/icons-react';
import type { CardFields } from '#contract/authoring.ts';
import type { Card } from '#contract/content.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import type { getProgress } from '#contract/learning.ts';
import type { CardType } from '#rules/cards.ts';

export const cardIcons: Record<CardType, Icon> = {
  article: IconFileText,
  link: IconWorld,
  file: IconPaperclip,
  video: IconVideo,
  audio: IconHeadphones,
  poll: IconChartBar,
  quiz: IconChecklist,
  project: IconTool,
  scorm: IconPackage,
  vilt: IconChalkboardTeacher,
  video_stream: IconDeviceTv,
  course: IconCertificate,
  pathways: IconRoute,
  journey: IconMap2,
  external_course: IconCloudShare,
};

/** What the component that lets a learner take one type of card is given. It refreshes queries when their progress changes. */
export interface PlayerProps {
  card: Card;
  progress: OutputOf<typeof getProgress>;
  /** For a card that can be completed while there is more of it to take, which the finish would cover. */
  holdFinish?: (isHeld: boolean) => void;
}

/** What the component that edits one type's own fields is given. Every change is saved by itself. */
export interface PartEditorProps {
  card: Card;
  fields: CardFields;
  /** Pass a function from anything that ends later, such as an upload, so that it undoes nothing typed meanwhile. */
  set: (changes: Partial<CardFields> | ((fields: CardFields) => Partial<CardFields>)) => void;
  /** What the server said of exactly this path, such as `quiz.questions.2.text`. */
  errorAt: (path: string) => string | undefined;
}
