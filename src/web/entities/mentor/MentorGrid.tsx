import { Box } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { InputOf } from '#contract/endpoint.ts';
import { getMentor, type RankedMentor } from '#contract/mentors.ts';
import { paths } from '#rules/paths.ts';
import { MatchTable } from '#web/entities/match/MatchTable.tsx';
import { CareerTile, TileGrid } from '#web/entities/opportunity/CareerTile.tsx';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { Loaded } from '#web/ui/states.tsx';
import { Availability } from './Availability.tsx';
import { Reasons } from './Reasons.tsx';

interface Props {
  items: RankedMentor[];
  /** The filters that ranked them. A profile is opened with these, so that it shows the same score and reasons. */
  asked?: Record<string, string>;
}

export function MentorGrid({ items, asked = {} }: Props) {
  const query = new URLSearchParams(asked);
  return (
    <TileGrid>
      {items.map((mentor) => (
        <CareerTile
          key={mentor.id}
          type="mentorship"
          item={mentor}
          title={mentor.name}
          to={`${paths.mentor(mentor)}${query.size > 0 ? `?${query}` : ''}`}
          picture={<PersonAvatar name={mentor.name} size={42} />}
          facts={[mentor.jobTitle, mentor.location?.name ?? null]}
          description={mentor.description}
          badges={<Availability mentor={mentor} />}
          explanation={<Explanation {...asked} slug={mentor.slug} />}
        >
          <Box mb="sm">
            <Reasons mentor={mentor} />
          </Box>
        </CareerTile>
      ))}
    </TileGrid>
  );
}

function Explanation(input: InputOf<typeof getMentor>) {
  const query = useQuery(queryOf(getMentor, input));
  return (
    <Loaded query={query}>
      {({ explanation }) => <MatchTable match={explanation} isWanted />}
    </Loaded>
  );
}
