import { listAllProjects } from '#contract/projects.ts';
import { ManagedProjects } from './ManagedProjects.tsx';

export default function AllProjectsPage() {
  return <ManagedProjects endpoint={listAllProjects} />;
}
