export default `
  create table unlisted_people (person_id bigint primary key references people);

  create index evidence_by_skill on skill_evidence (skill_id, person_id) include (source, expires_at);
  create index skills_by_category on skill_category_links (category_id);
`;
