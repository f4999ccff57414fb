import { Navigate, useLocation } from 'react-router';
import { paths } from '#rules/paths.ts';
import { useCanUse } from '#web/lib/session.ts';
import { guardOf } from '../pages.ts';

export default function AssignmentsRedirect() {
  const { search } = useLocation();
  const pathname = useCanUse()(guardOf(paths.allAssignments)) ? paths.allAssignments : paths.team;
  return <Navigate to={{ pathname, search }} replace />;
}
