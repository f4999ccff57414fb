import { Navigate, useParams } from 'react-router';
import { listCandidates } from '#contract/sourcing.ts';
import { paths } from '#rules/paths.ts';
import { ManagedVacancy } from '#web/entities/vacancy/ManagedVacancy.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { Candidates } from './Candidates.tsx';

export default function CandidatesPage() {
  const { slug = '' } = useParams();
  if (!useCanUse()(listCandidates))
    return <Navigate to={paths.sourcingFor({ slug }, 'applicants')} replace />;
  return (
    <ManagedVacancy>
      {(vacancy) => <Candidates key={vacancy.id} vacancy={vacancy} />}
    </ManagedVacancy>
  );
}
