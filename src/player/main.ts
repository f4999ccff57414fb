import type { PlayerCommand, PlayerNews } from '#contract/scorm-messages.ts';
import type { ScormLaunch } from '#contract/scorm.ts';
import { frameStage } from './frame-stage.ts';
import { post } from './post.ts';
import { browserStash } from './stash.ts';
import { startVisit, type Visit } from './visit.ts';

// The page that frames a course on the content origin. It shows nothing of its own: the application draws all controls.

let visit: Promise<Visit> | undefined;

/** Any page may frame this one, and learns nothing unless it brings a launch of its own. */
const tell = (news: PlayerNews) => window.parent.postMessage(news, '*');

async function start(launch: ScormLaunch): Promise<Visit> {
  const stage = frameStage(() => tell({ type: 'activity' }));
  const stash = launch.writer ? browserStash(launch.writer) : undefined;
  const started = await startVisit(launch, { stage, stash, post, tell });

  // A phone may never unload a page that it has put away.
  document.addEventListener('visibilitychange', () => started.saveNow());
  window.addEventListener('online', () => started.saveNow());
  window.addEventListener('beforeunload', () => started.expectToClose());
  window.addEventListener('pagehide', () => {
    started.closeAtOnce();
    stage.closeWindows();
  });
  return started;
}

async function obey(command: PlayerCommand): Promise<void> {
  if (command.type === 'start') visit ??= start(command.launch);
  const running = await visit;
  if (command.type === 'move') await running?.move(command.move);
  if (command.type === 'confirm') running?.confirm();
  if (command.type === 'close') await running?.close();
}

window.addEventListener('message', ({ source, data }: MessageEvent<PlayerCommand>) => {
  if (source === window.parent) void obey(data);
});
tell({ type: 'ready' });
