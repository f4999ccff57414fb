export default `
  alter table skills add column retired_at timestamptz, add column merged_into bigint references skills;
  alter table proficiency_levels add column description text not null default '';
  alter table job_roles add column is_adopted boolean not null default true;

  create table learning_goals (
    person_id bigint references people,
    skill_id bigint references skills,
    level smallint not null references proficiency_levels on update cascade,
    created_at timestamptz not null,
    primary key (person_id, skill_id)
  );
`;
