export default `
  alter table groups add column cover jsonb;

  -- It leaves out saved_at, so that an ordinary save still rewrites its row in place.
  create index scorm_attempts_undecided on scorm_attempts (id)
    where completion = 'completed' and success = 'unknown' and earned_at is null;
`;
