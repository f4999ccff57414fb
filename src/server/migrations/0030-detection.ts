export default `
  create table taxonomy_changes (
    subject text check (subject in ('skills', 'roles')),
    made_at timestamptz default now(),
    made_by xid8 default pg_current_xact_id(),
    primary key (subject, made_at, made_by)
  );
  create function note_taxonomy_change() returns trigger language plpgsql as $$
    begin
      insert into taxonomy_changes (subject) values (tg_argv[0]) on conflict do nothing;
      return null;
    end
  $$;
  create trigger note_change after insert or delete or update of name, description, alternative_labels, retired_at on skills
    execute function note_taxonomy_change('skills');
  create trigger note_change after insert or delete or update on broader_skills
    execute function note_taxonomy_change('skills');
  create trigger note_change after insert or delete or update on related_skills
    execute function note_taxonomy_change('skills');
  create trigger note_change after insert or delete or update of role_id, skill_id on job_role_skills
    execute function note_taxonomy_change('skills');
  create trigger note_change after insert or delete or update of title, description, alternative_labels on job_roles
    execute function note_taxonomy_change('roles');

  create table skill_suggestions (
    person_id bigint references people,
    skill_id bigint references skills,
    source text not null check (source in ('cv', 'text', 'experience')),
    origin_name text,
    excerpt jsonb not null,
    strength real not null,
    created_at timestamptz not null,
    primary key (person_id, skill_id)
  );

  create table dismissed_skills (
    subject_type text,
    subject_id bigint,
    skill_id bigint references skills,
    dismissed_at timestamptz not null,
    primary key (subject_type, subject_id, skill_id)
  );

  create table title_mappings (
    title_key text collate "C" primary key,
    role_id bigint references job_roles on delete cascade,
    confirmed_at timestamptz not null
  );

  create table mapped_people (
    person_id bigint primary key references people,
    job_title text not null,
    role_id bigint not null references job_roles on delete cascade
  );
`;
