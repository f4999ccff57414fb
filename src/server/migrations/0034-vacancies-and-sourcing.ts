export default `
  create table unsourced_people (person_id bigint primary key references people);

  create table screenings (
    vacancy_id bigint primary key references opportunities on delete cascade,
    hides_names boolean not null
  );

  create table shortlisted_people (
    vacancy_id bigint references opportunities on delete cascade,
    person_id bigint references people,
    primary key (vacancy_id, person_id)
  );

  create table candidate_notes (
    id bigint generated always as identity primary key,
    vacancy_id bigint not null references opportunities on delete cascade,
    person_id bigint not null references people,
    author_id bigint not null references people,
    body text not null,
    was_name_hidden boolean not null,
    created_at timestamptz not null
  );
  create index on candidate_notes (vacancy_id, person_id);

  -- Ranking reads these four indexes alone, and neither table.
  create index on people (status, id);
  drop index evidence_by_skill, skill_evidence_skill_id_idx;
  create index evidence_by_skill on skill_evidence (skill_id, person_id) include (confirmed_by, recorded_at, expires_at, level, source);
  create index manager_evidence_by_skill on skill_evidence (skill_id, person_id) include (recorded_at, expires_at) where source = 'manager';
  create index peer_evidence_by_skill on skill_evidence (skill_id, person_id) include (recorded_at, expires_at, level) where source = 'peer';
`;
