export default `
  alter table job_roles add isco_group smallint check (isco_group between 0 and 9999);

  create table role_links (
    from_id bigint references job_roles on delete cascade,
    to_id bigint references job_roles on delete cascade check (to_id <> from_id),
    kind text not null check (kind in ('recommended', 'ruledOut')),
    note text not null,
    version integer not null default 1,
    primary key (from_id, to_id)
  );

  create table role_moves (
    from_id bigint references job_roles on delete cascade,
    to_id bigint references job_roles on delete cascade,
    people integer not null check (people >= 5),
    primary key (from_id, to_id)
  );

  alter table taxonomy_changes drop constraint taxonomy_changes_subject_check,
    add check (subject in ('skills', 'roles', 'paths'));
  create trigger note_path_change after insert or delete or update on job_role_skills
    execute function note_taxonomy_change('paths');
  create trigger note_path_change after insert or delete or update of position on job_terms
    execute function note_taxonomy_change('paths');
  create trigger note_path_change after insert or delete on proficiency_levels
    execute function note_taxonomy_change('paths');
  create trigger note_path_change after insert or delete or update of title, family, job_level_id, career_track_id, isco_group on job_roles
    execute function note_taxonomy_change('paths');
  -- By row, because every change to a person runs a statement that adopts their role, and nearly always finds it adopted.
  create trigger note_adoption after update of is_adopted on job_roles
    for each row execute function note_taxonomy_change('paths');
`;
