// Finds the run time of either version, and gives the course one way to speak to it.

function findApi(name) {
  for (let frame = window; frame !== frame.parent; frame = frame.parent)
    if (frame.parent[name]) return frame.parent[name];
  return undefined;
}

const pad = (number) => String(Math.floor(number)).padStart(2, '0');

function speak12(api) {
  const set = (element, value) => api.LMSSetValue(`cmi.${element}`, String(value));
  const get = (element) => api.LMSGetValue(`cmi.${element}`);
  api.LMSInitialize('');
  if (get('core.lesson_status') === 'not attempted') set('core.lesson_status', 'incomplete');
  return {
    get,
    set,
    bookmark: 'core.lesson_location',
    response: 'student_response',
    wrong: 'wrong',
    commit: () => api.LMSCommit(''),
    complete(score) {
      if (score !== undefined) set('core.score.raw', score);
      set('core.lesson_status', 'completed');
    },
    finish(seconds) {
      set(
        'core.session_time',
        [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(pad).join(':'),
      );
      set('core.exit', 'suspend');
      api.LMSFinish('');
    },
  };
}

function speak2004(api) {
  const set = (element, value) => api.SetValue(`cmi.${element}`, String(value));
  const get = (element) => api.GetValue(`cmi.${element}`);
  api.Initialize('');
  if (get('completion_status') === 'unknown') set('completion_status', 'incomplete');
  return {
    get,
    set,
    bookmark: 'location',
    response: 'learner_response',
    wrong: 'incorrect',
    is2004: true,
    commit: () => api.Commit(''),
    complete(score) {
      if (score === undefined) set('success_status', 'passed');
      else set('score.scaled', score / 100);
      set('completion_status', 'completed');
    },
    finish(seconds, request) {
      set('session_time', `PT${Math.round(seconds)}S`);
      set('exit', 'suspend');
      if (request) api.SetValue('adl.nav.request', request);
      api.Terminate('');
    },
  };
}

export function connect(version) {
  return version === '1.2' ? speak12(findApi('API')) : speak2004(findApi('API_1484_11'));
}
