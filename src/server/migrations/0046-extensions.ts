export default `
  create table extensions (
    id bigint generated always as identity primary key,
    name text not null,
    tenant text not null,
    title text not null,
    manifest_url text not null,
    page_module text not null,
    widget_module text not null,
    is_in_menu boolean not null,
    audience text not null check (audience in ('managers', 'everyone', 'nobody')),
    settings jsonb not null,
    version integer not null default 1,
    unique (name, tenant),
    check (page_module <> '' or not is_in_menu)
  );
`;
