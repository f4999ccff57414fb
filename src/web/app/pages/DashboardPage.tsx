import { FirstApprovals } from '#web/features/approvals/Inbox.tsx';
import { Overview } from '#web/features/dashboard/Overview.tsx';

export default function DashboardPage() {
  return <Overview approvals={<FirstApprovals />} />;
}
