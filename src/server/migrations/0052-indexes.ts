export default `
  -- The same as people_location_id_idx.
  drop index people_location_id_idx1;

  -- With the id, a reporting line is followed in the index alone.
  drop index people_manager_id_idx;
  create index people_by_manager on people (manager_id) include (id);

  -- For all of one person's rows, as when their data is exported or erased.
  drop index group_memberships_person_id_idx;
  create index memberships_by_person on group_memberships (person_id);
  create index evidence_by_confirmer on skill_evidence (confirmed_by) where confirmed_by is not null;
  create index versions_by_publisher on card_versions (published_by) where published_by is not null;
  create index ratings_by_person on card_ratings (person_id);
  create index point_totals_by_person on point_totals (person_id);
  create index tags_by_confirmer on card_skills (confirmed_by) where confirmed_by is not null;

  create index paid_cards on cards (id) where terms #>> '{pricing,plan}' = 'paid';
  drop index channel_entries_submitted_by_idx;
  create index entries_by_submitter on channel_entries (submitted_by, submitted_at, id);
`;
