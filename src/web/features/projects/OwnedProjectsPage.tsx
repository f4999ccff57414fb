import { listOwnedProjects } from '#contract/projects.ts';
import { ManagedProjects } from './ManagedProjects.tsx';

export default function OwnedProjectsPage() {
  return <ManagedProjects endpoint={listOwnedProjects} />;
}
