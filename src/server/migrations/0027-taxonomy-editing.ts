export default `
  alter table skills add column version integer not null default 1;
  alter table skill_categories add column version integer not null default 1;
  alter table job_roles add column version integer not null default 1;
  alter table proficiency_levels add column version integer not null default 1;
  create index on skills (name_key);
  create index on skill_category_links (category_id);
  create index on skill_evidence (skill_id);
  alter table taxonomy_imports
    add column is_dry_run boolean not null default false,
    add column is_for_library boolean,
    add column tables jsonb not null default '[]',
    add column new_skills jsonb not null default '[]',
    add column rejected jsonb not null default '[]';

  create table imported_person_skills (
    person_id bigint references people,
    skill_id bigint references skills,
    primary key (person_id, skill_id)
  );

  update proficiency_levels set description = case level
    when 1 then 'Knows the basics, and does simple tasks with guidance.'
    when 2 then 'Does the usual work alone, and knows when to ask.'
    else 'Solves hard and unfamiliar problems, and guides others.'
  end where description = '';

  create table removed_categories (
    external_id text primary key,
    into_id bigint references skill_categories
  );

  create table retired_requirements (
    role_id bigint references job_roles,
    skill_id bigint references skills,
    is_required boolean not null,
    level smallint references proficiency_levels on update cascade,
    primary key (role_id, skill_id)
  );

  create table card_version_skills (
    card_id bigint references cards,
    version integer,
    skills jsonb not null,
    primary key (card_id, version)
  );

  create table taxonomy_editions (
    kind text,
    source text,
    item_id bigint,
    fields jsonb not null,
    primary key (kind, source, item_id)
  );
  insert into taxonomy_editions
  select 'skill', source, id, jsonb_build_object('name', name, 'description', description, 'alternativeLabels', alternative_labels)
  from skills where source is not null
  union all
  select 'category', 'esco', id, jsonb_build_object('name', name, 'parentId', parent_id) from skill_categories
  union all
  select 'role', source, id, jsonb_build_object(
    'title', title, 'description', description, 'family', family, 'alternativeLabels', alternative_labels,
    'requirements', (
      select coalesce(jsonb_agg(jsonb_build_object('id', skill_id, 'isRequired', is_required, 'level', level)), '[]')
      from job_role_skills where role_id = id
    )
  )
  from job_roles where source is not null;
  insert into taxonomy_editions
  select 'links', source, id, jsonb_build_object(
    'categories', array(select category_id from skill_category_links where skill_id = id),
    'broader', array(select broader_id from broader_skills where skill_id = id),
    'related', array(select related_id from related_skills where skill_id = id)
  )
  from skills where source is not null;
`;
