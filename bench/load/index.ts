import { sizes } from '../company/index.ts';
import type { Result } from '../measure.ts';
import { megabytesOf } from '../memory.ts';
import { assignToEveryone } from './assign.ts';
import { openHome } from './home.ts';
import { importJoiners } from './import.ts';
import { listAssigned, listLearning, openCourse } from './learning.ts';
import { saveScorm } from './scorm.ts';
import { searchLibrary } from './search.ts';
import { onStage, type Stage } from './stage.ts';
import { rankTalent } from './talent.ts';

type Work = (stage: Stage) => Promise<Result | Result[]>;

/** The most that the server has held since it started, so after all the work that came before. */
const peakMemory: Work = async ({ pid }) => {
  const megabytes = Math.round(megabytesOf(pid, 'VmHWM'));
  return {
    name: 'The server’s memory at its peak',
    database: 'postgres',
    seconds: 0,
    runs: [],
    memory: { megabytes, runs: [megabytes], target: 300 },
  };
};

/** They run in this order on one server, as a day's work would. Those that add much data come last. */
export const loads: Record<string, Work> = {
  learning: listLearning,
  assigned: listAssigned,
  course: openCourse,
  search: searchLibrary,
  scorm: saveScorm,
  home: openHome,
  talent: rankTalent,
  memory: peakMemory,
  assign: assignToEveryone,
  joiners: importJoiners,
};

export const runLoads = (names: string[], report: (result: Result) => void) =>
  onStage(sizes.full, async (stage) => {
    for (const [name, work] of Object.entries(loads))
      if (names.includes(name)) for (const result of [await work(stage)].flat()) report(result);
  });
