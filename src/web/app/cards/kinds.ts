import { lazy, type ComponentType } from 'react';
import type { CardType } from '#rules/cards.ts';
import type { PartEditorProps, PlayerProps } from '#web/entities/card/kinds.ts';

interface Kind {
  Player: ComponentType<PlayerProps>;
  Editor: ComponentType<PartEditorProps>;
  /** Its player is of use while a gate keeps the card closed, as an outline or a list of classes is. */
  showsWhileClosed?: true;
}

const ReadingPlayer = lazy(() => import('#web/features/learning/ReadingPlayer.tsx'));
const recording: Kind = {
  Player: lazy(() => import('#web/features/learning/RecordingPlayer.tsx')),
  Editor: lazy(() => import('#web/features/content/parts/RecordingEditor.tsx')),
};

const outline: Kind = {
  showsWhileClosed: true,
  Player: lazy(() => import('#web/features/outlines/OutlineOverview.tsx')),
  Editor: lazy(() => import('#web/features/outlines/editor/OutlineEditor.tsx')),
};

/** How each type of card is taken and edited. */
export const kinds: Record<CardType, Kind> = {
  article: {
    Player: ReadingPlayer,
    Editor: lazy(() => import('#web/features/content/parts/ArticleEditor.tsx')),
  },
  link: {
    Player: ReadingPlayer,
    Editor: lazy(() => import('#web/features/content/parts/LinkEditor.tsx')),
  },
  file: {
    Player: ReadingPlayer,
    Editor: lazy(() => import('#web/features/content/parts/FileEditor.tsx')),
  },
  external_course: {
    Player: lazy(() => import('#web/features/course-sources/ExternalPlayer.tsx')),
    Editor: lazy(() => import('#web/features/course-sources/ExternalEditor.tsx')),
  },
  course: outline,
  pathways: outline,
  journey: outline,
  poll: {
    Player: lazy(() => import('#web/features/polls/PollPlayer.tsx')),
    Editor: lazy(() => import('#web/features/polls/PollEditor.tsx')),
  },
  quiz: {
    Player: lazy(() => import('#web/features/quizzes/player/QuizPlayer.tsx')),
    Editor: lazy(() => import('#web/features/quizzes/editor/QuizEditor.tsx')),
  },
  project: {
    Player: lazy(() => import('#web/features/submissions/ProjectPlayer.tsx')),
    Editor: lazy(() => import('#web/features/submissions/ProjectEditor.tsx')),
  },
  scorm: {
    Player: lazy(() => import('#web/features/scorm/ScormPlayer.tsx')),
    Editor: lazy(() => import('#web/features/scorm/ScormEditor.tsx')),
  },
  vilt: {
    showsWhileClosed: true,
    Player: lazy(() => import('#web/features/classes/ViltPlayer.tsx')),
    Editor: lazy(() => import('#web/features/classes/ViltEditor.tsx')),
  },
  video_stream: {
    Player: lazy(() => import('./StreamPlayer.tsx')),
    Editor: lazy(() => import('#web/features/live/StreamEditor.tsx')),
  },
  video: recording,
  audio: recording,
};
